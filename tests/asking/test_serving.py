import asyncio
import os
import sys

import pytest

mcp = pytest.importorskip("mcp")

OPERATIONS = '''
import chemproto
from rdkit import Chem

print("loading")

@chemproto.operation(group="mine")
def doubled_size(mol: Chem.Mol) -> int:
    """Twice the number of heavy atoms."""
    print("computing")
    return 2 * mol.GetNumHeavyAtoms()
'''


def test_the_sdks_client_searches_plans_and_asks_on_the_named_files_alone(write):
    write("alkanes.csv", "name,smiles,batch\nethane,CC,1\nbutane,CCCC,2\npentane,CCCCC,2\n")
    write("one.smi", "CCO ethanol\n")
    private = write("private.csv", "name,smiles\nhush,CCN\n")
    write("mine.py", OPERATIONS)
    program = "import sys; from chemproto.cli import main; sys.exit(main())"
    flags = ["--molecules", "alkanes.csv", "--molecules", "one.smi", "--operations", "mine.py", "--no-cache"]
    server = mcp.StdioServerParameters(
        command=sys.executable, args=["-c", program, "serve", *flags], env={**os.environ}
    )

    async def converse():
        async with mcp.Client(server) as client:

            async def result(tool, **arguments):
                given = await client.call_tool(tool, arguments)
                return given.content[0].text if given.is_error else given.structured_content

            tools = {tool.name: tool for tool in (await client.list_tools()).tools}
            assert tools.keys() == {"search_operations", "run_plan", "ask"}
            assert "batch" in str(tools["run_plan"].input_schema)

            found = await result("search_operations", query="polar surface area", limit=2)
            assert [len(found["operations"]), found["operations"][0]["name"]] == [2, "tpsa"]
            assert (await result("run_plan", plan="sum(doubled_size)"))["answer"] == {"number": 22}
            assert (await result("run_plan", plan="all", molecules="one.smi"))["answer"] == {"molecules": ["ethanol"]}
            asked = await result("ask", question="Which molecules have a molecular weight above 50?")
            assert asked["answer"] == {"molecules": ["butane", "pentane"]}
            declined = await result("ask", question="What is the melting point of butane?")
            assert declined["answer"] == {"abstain": True} and declined["reason"]

            assert "tpsa" in await result("run_plan", plan="filter(tspa > 1)")
            for name in (private.name, str(private)):
                assert "unknown molecule file" in await result("run_plan", plan="all", molecules=name)

    asyncio.run(converse())


def test_a_missing_file_is_refused_before_serving(cli):
    status, printed, error = cli("serve", "--molecules", "gone.csv")
    assert (status, printed) == (2, "") and "gone.csv" in error
