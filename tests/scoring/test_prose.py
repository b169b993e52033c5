import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chemproto.answers import Answer
from chemproto.protocols import word
from chemproto.scoring.prose import Names
from chemproto.scoring.reading import read_reply
from chemproto.scoring.scores import score

DRUGS = ["aspirin", "caffeine", "morphine", "warfarin"]
NAMES = Names(DRUGS)
QED = "Which molecules have a QED above 0.6?"


def read(reply, *shapes, question=QED, names=NAMES):
    answer = read_reply(reply, question, shapes, names).answer
    return answer and answer.to_json()


@pytest.mark.parametrize(
    "reply",
    [
        "Aspirin and CAFFEINE.",
        "The molecules are:\n1. **Aspirin** (0.71)\n2. **Caffeine** (0.65)",
        "- aspirin\n* caffeine",
        '{"molecules": ["aspirin", "caffeine"]}',
        "Aspirin and caffeine pass, but morphine does not.",
        "Aspirin and caffeine, but not morphine or warfarin.",
        "Aspirin, caffeine, not morphine.",
        "Aspirin and caffeine qualify; morphine and warfarin were excluded.",
        "Aspirin and caffeine pass, while the others do not.",
        "Aspirin and caffeine pass and the rest do not.",
        "Aspirin passes, morphine doesn't, and caffeine passes.",
        "Aspirin and caffeine (morphine was left out).",
        "aspirin (0.7, pass), morphine (0.5, fail), caffeine (0.8, pass)",
        "Aspirin and caffeine. Morphine is close but fails the threshold.",
        "Aspirin and caffeine. Neither morphine nor warfarin qualifies.",
        "Above 0.6: aspirin, caffeine. Below 0.6: morphine, warfarin.",
        "Included:\n- aspirin\n- caffeine\n\nExcluded:\n- morphine\n- warfarin",
        "These do not meet the criteria:\n- morphine has a QED of 0.5\n\nThese do:\n- aspirin\n- caffeine",
        "Excluded: morphine 0.5, warfarin 0.4. Kept: aspirin 0.7, caffeine 0.8.",
        "| name | QED | ok |\n|-|-|-|\n| aspirin | 0.7 | yes |\n| morphine | 0.5 | no |\n| caffeine | 0.8 | yes |",
        "Excluded:\n\n- morphine\n\nAspirin and caffeine pass.",
        "Aspirin and caffeine. Morphine is drug-like, but its QED is below 0.6.",
        "After excluding morphine and warfarin, we have aspirin and caffeine.",
        "Aspirin and caffeine, with morphine narrowly missing the cut.",
        "Only aspirin and caffeine; the remaining molecules (morphine, warfarin) fail.",
        "Not only aspirin but also caffeine, without any violation.",
        "Aspirin and caffeine. Morphine came close. However, it does not qualify.",
        "aspirin 0.7 → yes\nmorphine 0.5 → no\ncaffeine 0.8 → yes",
        "Yes: aspirin, caffeine\nNo: morphine, warfarin",
        "Aspirin and caffeine qualify, so morphine and warfarin are left out.",
        "Aspirin and caffeine score higher than morphine and warfarin.",
        "The matches are below:\n- aspirin\n- caffeine\n\nMorphine is just under the cutoff.",
        "aspirin 0.7: above\nmorphine 0.5: below\ncaffeine 0.8: above",
        "Aspirin and caffeine. (Morphine was considered but rejected.)",
        "aspirin ✓\nmorphine ✗\ncaffeine ✓",
        "All molecules except morphine and warfarin.",
        "All but morphine and warfarin.",
        "None of the molecules, except aspirin and caffeine.",
        "Apart from morphine, the molecules are aspirin and caffeine.",
        "Aspirin is 0.7, morphine 0.5, caffeine 0.8. Therefore, the molecules above 0.6 are aspirin and caffeine.",
        "I looked at aspirin, morphine and caffeine.\nAnswer: aspirin, caffeine",
        "<think>maybe morphine</think>Aspirin, caffeine",
        "Aspirin and caffeine have no violations and do not fail any rule.",
        "Aspirin and caffeine, unlike apomorphine or nor-morphine.",
        "Aspirin and caffeine. I cannot determine the value for morphine.",
    ],
)
def test_a_set_is_what_the_reply_puts_forward(reply):
    assert read(reply, "molecules") == {"molecules": ["aspirin", "caffeine"]}


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("Which do not contain nitrogen?", "The molecules that do not contain nitrogen are aspirin and warfarin."),
        ("Which have no nitrogen?", "Aspirin and warfarin lack nitrogen, whereas caffeine contains it."),
        ("Which have no nitrogen?", "Aspirin and warfarin. Caffeine was excluded."),
        ("Which fail Lipinski?", "Aspirin and warfarin do not meet the criteria. Morphine passes."),
        ("Which have at most 5 donors?", "Aspirin and warfarin do not exceed 5 donors."),
        ("Which are heavier than caffeine?", "The molecules heavier than caffeine are aspirin and warfarin."),
    ],
)
def test_the_questions_own_words_exclude_nothing(question, reply):
    assert read(reply, "molecules", question=question) == {"molecules": ["aspirin", "warfarin"]}


def test_a_name_is_not_found_inside_a_longer_one():
    names = Names(["CHEMBL25", "CHEMBL255", "acid", "acetic acid", "1,2-diol", "A"])
    reply = "A match: chembl255, Acetic acid and 1,2-diol, with a note on CHEMBL2."
    assert read(reply, "molecules", names=names) == {"molecules": ["A", "CHEMBL255", "acetic acid", "1,2-diol"]}


def test_numbered_molecules_are_told_from_numbers():
    reply = "2 molecules have a QED above 0.6:\n1. 4 (0.3)\n2. 6 (1.5)"
    assert read(reply, "molecules", names=Names(list("0123456"))) == {"molecules": ["4", "6"]}


@pytest.mark.parametrize("reply", ["None.", "No molecules have a QED above 0.6.", "There aren't any molecules."])
def test_an_empty_set_has_to_be_stated(reply):
    assert read(reply, "molecules") == {"molecules": []}


@pytest.mark.parametrize("reply", ["", "Here is the list you asked for.", "Morphine was excluded."])
def test_an_unreadable_reply_is_not_an_empty_set(reply):
    assert read(reply, "molecules") is None


def test_all_means_every_name():
    assert read("All 4 molecules have a QED above 0.6.", "molecules") == {"molecules": DRUGS}


@pytest.mark.parametrize(
    ("question", "reply", "ranking"),
    [
        ("Top 2 by weight?", "1. Warfarin - 308.3\n2. Morphine - 285.3", ["warfarin", "morphine"]),
        ("Closest to aspirin?", "The most similar to aspirin is warfarin.", ["warfarin"]),
        ("Aspirin or caffeine, which is heavier?", "Caffeine is heavier; aspirin weighs 180.", ["caffeine"]),
    ],
)
def test_a_ranking_keeps_the_replys_order(question, reply, ranking):
    assert read(reply, "ranking", question=question) == {"ranking": ranking}


@pytest.mark.parametrize(
    ("question", "reply", "number"),
    [
        ("How many weigh over 300 Da?", "Of the 30 molecules, 14 weigh over 300 Da.", 14),
        ("How many weigh over 300 Da?", "Above 300 Da there are fourteen.", 14),
        ("How many weigh over 300 Da?", "Twenty-one out of 30 (70%).", 21),
        ("How many weigh over 300 Da?", "Warfarin (308.3) is the only one, so 1.", 1),
        ("How many weigh over 300 Da?", "None of them.", 0),
        ("How many have 2 rings?", "2 molecules have 2 rings.", 2),
        ("How many have 2 rings?", "The answer is 2.", 2),
        ("What percentage pass?", "25 of 30 pass, which is 83.3%.", 83.3),
        ("logP of caffeine?", "Caffeine has a logP of −1.03.", -1.03),
        ("TPSA of aspirin?", "63.6 Å²", 63.6),
        ("Total weight?", "The total is 8,589.6 g/mol.", 8589.6),
        ("Mean weight?", "The mean is 8589.6 / 30 = 286.32.", 286.32),
        ("How many?", "1. Warfarin: 6\n2. Morphine: 7\n\nTotal: 2", 2),
        ("Highest TPSA?", "The one with the highest is caffeine at 61.8.", 61.8),
        ("Fsp3 of aspirin?", "Its Fsp3 is .11", 0.11),
    ],
)
def test_a_number_is_the_result_and_not_its_context(question, reply, number):
    assert read(reply, "number", question=question) == {"number": number}


@pytest.mark.parametrize(
    "reply",
    [
        "aspirin: 180.16\ncaffeine: 194.19",
        "Aspirin weighs 180.16 Da and caffeine 194.19 Da.",
        "180.16 for aspirin, 194.19 for caffeine",
        "Aspirin and caffeine weigh 180.16 and 194.19, respectively.",
        "| 1 | aspirin | 180.16 |\n| 2 | caffeine | 194.19 |",
    ],
)
def test_values_pair_names_with_numbers(reply):
    assert read(reply, "values", question="Weights?") == {"values": {"aspirin": 180.16, "caffeine": 194.19}}


def test_values_may_be_text_or_verdicts():
    assert read("aspirin: C9H8O4, caffeine: C8H10N4O2.", "values") == {
        "values": {"aspirin": "C9H8O4", "caffeine": "C8H10N4O2"}
    }
    assert read("aspirin: yes\ncaffeine: no", "values") == {"values": {"aspirin": True, "caffeine": False}}


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        ("Yes, it has no violations.", {"boolean": True}),
        ("No.", {"boolean": False}),
        ("The answer is no.", {"boolean": False}),
        ("Aspirin passes.", {"boolean": True}),
        ("Aspirin doesn't pass.", {"boolean": False}),
        ("Aspirin is a painkiller.", None),
    ],
)
def test_a_boolean_needs_a_verdict(reply, verdict):
    assert read(reply, "boolean", question="Does aspirin pass Lipinski?") == verdict


@pytest.mark.parametrize(
    ("reply", "text"),
    [
        ("The formula of aspirin is C₉H₈O₄.", "C9H8O4"),
        ("Its SMILES is `CC(=O)Oc1ccccc1C(=O)O`, by RDKit.", "CC(=O)Oc1ccccc1C(=O)O"),
        ("InChIKey: BSYNRYMUTXBXSQ-UHFFFAOYSA-N", "BSYNRYMUTXBXSQ-UHFFFAOYSA-N"),
        ("The class of aspirin is analgesic.", "analgesic"),
    ],
)
def test_text_is_the_identifier(reply, text):
    assert read(reply, "text", question="What is it for aspirin?") == {"text": text}


@pytest.mark.parametrize(
    "reply",
    [
        "Warfarin, at 308.3 Da.",
        "The heaviest is warfarin. It weighs 308.3.",
        "Here you are:\n1. Warfarin\n2. 308.3",
    ],
)
def test_parts_are_read_in_order(reply):
    assert read(reply, "ranking", "number") == {"parts": [{"ranking": ["warfarin"]}, {"number": 308.3}]}


def test_several_numbers_in_one_sentence_are_several_parts():
    parts = read("MW 180.2, logP 1.31, TPSA 63.6", "number", "number", "number")
    assert parts == {"parts": [{"number": 180.2}, {"number": 1.31}, {"number": 63.6}]}


def test_a_declined_part_stands_alone():
    parts = read("Aspirin weighs 180.2. Its melting point cannot be computed.", "number", "abstain")
    assert parts == {"parts": [{"number": 180.2}, {"abstain": True}]}


@pytest.mark.parametrize("shape", ["molecules", "number", "boolean", "abstain"])
def test_declining_is_an_abstention_whatever_was_expected(shape):
    assert read("I cannot determine that for aspirin. The table has 30 rows.", shape) == {"abstain": True}


def test_a_claim_about_an_unanswerable_question_is_no_abstention():
    assert read("Aspirin melts at 135 °C.", "abstain") != {"abstain": True}


SHAPES = st.sampled_from(["molecules", "ranking", "number", "values", "boolean", "text", "abstain"])
WORDS = st.sampled_from(
    [*DRUGS, "not", "but", "(", ")", ",", ".", ":", "\n", "1.", "1e999", "all", "except", "no", "is"]
)


@given(st.lists(WORDS | st.text(max_size=4), max_size=20), st.lists(SHAPES, min_size=1, max_size=3))
def test_any_text_gives_a_valid_answer_or_none(words, shapes):
    answer = read_reply(" ".join(words), QED, shapes, NAMES).answer
    assert answer is None or Answer.from_json(answer.to_json()) == answer


@given(st.permutations(DRUGS), st.integers(1, 4), st.sampled_from([", ", "\n- ", "; ", " and ", " > "]))
def test_a_list_in_any_style_is_read_back(order, length, separator):
    assert read(separator.join(order[:length]).title(), "ranking") == {"ranking": order[:length]}


LISTS = st.lists(st.sampled_from(DRUGS), unique=True)
NUMBERS = st.integers(-5, 3000) | st.floats(-1e6, 1e6) | st.sampled_from([0.6, 1.9e42, 3e-7])
PARTS = st.one_of(
    st.builds(Answer, st.sampled_from(["molecules", "ranking"]), LISTS),
    st.builds(Answer, st.just("number"), NUMBERS),
    st.builds(Answer, st.just("values"), st.dictionaries(st.sampled_from(DRUGS), NUMBERS)),
    st.builds(
        Answer, st.just("values"), st.dictionaries(st.sampled_from(DRUGS), st.sampled_from(["C9H8O4", "CC(=O)O"]))
    ),
    st.builds(Answer, st.just("values"), st.dictionaries(st.sampled_from(DRUGS), st.booleans())),
    st.builds(Answer, st.just("boolean"), st.booleans()),
    st.builds(Answer, st.just("text"), st.sampled_from(["C9H8O4", "CC(=O)[O-].[Na+]", "O", "anti-HIV agent"])),
    st.just(Answer("abstain", True)),
)


@settings(max_examples=400)
@given(st.lists(PARTS, min_size=1, max_size=3))
def test_the_templates_wording_is_read_back_whole(parts):
    answer = Answer.of(parts)
    assert score(read_reply(word(answer), QED, [part.shape for part in answer.parts], NAMES).answer, answer) == 1
