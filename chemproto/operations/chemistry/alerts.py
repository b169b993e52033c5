"""RDKit's catalogues of structural alerts."""

from functools import cache

from rdkit import Chem
from rdkit.Chem.FilterCatalog import FilterCatalog, FilterCatalogParams


@cache
def _catalogue(name: str) -> FilterCatalog:
    return FilterCatalog(FilterCatalogParams.FilterCatalogs.names[name])


def matched(mol: Chem.Mol, catalogue: str) -> int:
    return len(_catalogue(catalogue).GetMatches(mol))
