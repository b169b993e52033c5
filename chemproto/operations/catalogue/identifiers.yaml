# Names and derived structures, as text.

- name: formula
  description: Molecular formula in Hill order, with any net charge.
  function: rdMolDescriptors:CalcMolFormula
  returns: text
  aliases: ["molecular formula", "chemical formula", "Hill formula", "MolFormula", "sum formula", "gross formula", "formulae", "elemental formula", "MF", "CalcMolFormula"]
  examples:
    - write out its elemental composition
    - which elements and how many of each
    - the CxHyNz notation for it
    - list each element symbol with its atom count, carbon and hydrogen first
    - the composition written in Hill order, with any charge
    - element symbols with subscripts for the whole structure as drawn
    - its composition written the way aspirin is C9H8O4
    - What is the molecular formula of this compound?
    - molecular formulae
    - elemental composition in Hill notation
    - brute formula
    - elemental formula in Hill order
  stereo: ignored
  cost: 2

- name: inchikey
  description: Standard InChIKey, which leaves out racemic and relative stereocentres.
  function: .structures:inchikey
  returns: text
  aliases: ["InChI key", "standard InChIKey", "MolToInchiKey", "hashed InChI"]
  examples:
    - the 27-character hashed identifier
    - a fixed-length key to look it up in PubChem
    - the hash of its IUPAC identifier
    - the three-block hyphenated hash code of the structure
    - a compact identifier whose first fourteen letters encode the connectivity
    - the short web-searchable digest of the structure for deduplicating databases
    - a hashed key like aspirin's BSYNRYMUTXBXSQ-UHFFFAOYSA-N for cross-referencing ChEMBL
    - What is the InChIKey of this compound?
    - hashed form of the standard InChI
    - 27-character hashed InChI
  cost: 160

- name: smiles_string
  description: RDKit's canonical SMILES, with stereochemistry; as CXSMILES if it has stereo groups.
  function: .structures:smiles
  returns: text
  aliases: ["SMILES", "canonical SMILES", "isomeric SMILES", "MolToSmiles", "canonical isomeric SMILES", "canonical SMILES string"]
  examples:
    - give me its structure as a line notation
    - a canonical string that I can paste into a sketcher
    - write the structure out as text
    - the unique line notation for the structure, keeping its stereo marks
    - canonicalise the structure string so that duplicates match
    - its simplified molecular-input line-entry form, with chirality retained
    - a Daylight-style string to paste into ChemDraw, like CCO for ethanol
    - What is the canonical SMILES of this compound?
    - Canonicalize
    - normalised SMILES
    - canon smiles
    - Canonicalise the SMILES
  cost: 37

- name: inchi
  description: Standard InChI, which leaves out racemic and relative stereocentres.
  function: .structures:inchi
  returns: text
  aliases: ["InChI string", "standard InChI", "full InChI", "full InChI string", "MolToInchi", "International Chemical Identifier"]
  examples:
    - the layered IUPAC identifier
    - the long identifier with formula, connection and hydrogen layers
    - the unhashed identifier that starts 1S/
    - the IUPAC standard structure string with layers separated by slashes
    - the full-length non-proprietary identifier encoding connectivity, hydrogens, charge and stereo
    - the layered text identifier from which the structure can be rebuilt
    - the IUPAC and NIST identifier, like 1S/CH4/h1H4 for methane
    - What is the standard InChI of this compound?
    - standard InChI string
    - full IUPAC International Chemical Identifier
    - Chem.MolToInchi
    - IUPAC International Chemical Identifier
  cost: 150

- name: flat_smiles
  description: RDKit's canonical SMILES without stereochemistry or isotopes.
  function: rdmolfiles:MolToSmiles
  arguments: [false]
  returns: text
  aliases: ["non-isomeric SMILES", "SMILES without stereochemistry", "SMILES without stereo", "achiral SMILES", "stereo-free SMILES", "connectivity SMILES"]
  examples:
    - the line notation with chirality marks removed
    - a structure string with no @ or slashes
    - write it out ignoring stereo
    - the canonical structure string with stereo and isotope labels dropped
    - a connectivity-only line notation, flattened to two dimensions
    - SMILES with all R/S and E/Z information stripped out
    - one stereo-free string shared by both enantiomers of ibuprofen
    - What is the non-isomeric SMILES of this compound?
    - SMILES with stereochemistry removed
    - SMILES with stereochemistry stripped
    - SMILES with isomericSmiles=False
  cost: 35

- name: kekule_smiles
  description: RDKit's canonical SMILES with aromatic rings written as alternating bonds.
  function: .structures:smiles
  arguments: [true]
  returns: text
  aliases: ["Kekulé SMILES", "kekulised SMILES", "Kekulé form"]
  examples:
    - the line notation with explicit double bonds in the rings
    - a structure string with no lowercase atoms
    - write it out without aromatic flags
    - the structure string with aromatic rings spelled as alternating single and double bonds
    - a line notation with localised ring bonds and uppercase atoms
    - dearomatised SMILES notation for software that cannot read aromatic symbols
    - the string written so that benzene appears as C1=CC=CC=C1
    - What is the Kekulé SMILES of this compound?
    - SMILES with explicit alternating double bonds
    - Kekulize
    - Kekulé SMILES form
    - SMILES with alternating single and double bonds
  cost: 46

- name: scaffold
  description: "Bemis–Murcko scaffold as SMILES: the rings and their linkers; undefined with no ring."
  function: .structures:scaffold
  returns: text
  aliases: ["Murcko scaffold", "Bemis-Murcko scaffold", "Murcko framework", "Bemis-Murcko framework", "MurckoScaffold", "Murcko core", "core scaffold", "BM scaffold", "GetScaffoldForMol", "molecular framework"]
  examples:
    - what is left when the side chains are pruned
    - its ring systems and the linkers between them
    - the chemotype core for clustering
    - remove the substituents and keep the rings with their connecting chains
    - the ring-and-linker core with its heteroatoms and bond orders kept
    - trim off all terminal appendages and return the central framework
    - the core used for scaffold splits and for grouping HTS hits into series
    - What is the Murcko scaffold of this compound?
    - Murcko skeletons
    - framework of rings and linkers
    - murcko
    - MurckoScaffoldSmiles
    - Bemis–Murcko core
    - ring systems and linkers
    - MurckoScaffold.GetScaffoldForMol
    - ring systems and linkers, without side chains
  cost: 97

- name: generic_scaffold
  description: Bemis–Murcko scaffold as SMILES, with every atom made carbon and every bond single; undefined with no ring.
  function: .structures:generic_scaffold
  returns: text
  aliases: ["generic Murcko scaffold", "generic Murcko framework", "generic framework", "generic Bemis-Murcko scaffold", "generic Bemis-Murcko framework", "graph framework", "MakeScaffoldGeneric", "cyclic skeleton", "carbon skeleton scaffold"]
  examples:
    - the core with atom types and bond orders erased
    - reduce the scaffold to a bare graph
    - the anonymised ring-and-linker shape
    - the ring-and-linker framework with all atoms turned to carbon and all bonds single
    - an element-agnostic, fully saturated version of the core
    - only the topology of the framework, as an all-carbon skeleton
    - the abstract framework in which pyridine and benzene both become cyclohexane
    - What is the generic Murcko scaffold of this compound?
    - all-carbon, all-single-bond framework
    - Scaffold with all atoms turned to carbon and all bonds single
    - generic carbon framework
    - scaffold reduced to all carbons and single bonds
  cost: 200

- name: parent_smiles
  description: "SMILES of the neutral parent: the largest organic fragment that is not a common counter-ion, uncharged where it can be; a metal complex is kept whole."
  function: .parents:smiles
  returns: text
  aliases: ["parent structure", "parent compound", "neutral parent", "parent molecule", "desalted structure", "desalted SMILES", "salt-stripped structure", "salt-stripped SMILES", "free base"]
  examples:
    - strip the salt and neutralise it
    - what is the structure without its counter-ion
    - the active moiety with solvent and ions removed
    - remove counter-ions and solvent, then return the uncharged structure
    - the neutralised main organic component as a structure string
    - convert the salt form to its free acid or free base structure
    - the desalted drug structure, like getting diclofenac from diclofenac sodium
    - What is the parent structure of this salt?
    - desalted parent SMILES
    - neutral parent SMILES
    - Strip the salts
    - Desalt and neutralise
    - salt-stripped parents
    - Remove counterions and solvents
    - with the sodium stripped and the charge neutralised
    - Free base SMILES
  cost: 540

- name: parent_weight
  description: Average molecular weight of the neutral parent, without counter-ions or solvent; a metal complex is kept whole.
  function: .parents:weight
  returns: number
  unit: g/mol
  aliases: ["parent molecular weight", "parent MW", "parent mass", "free base weight", "free base molecular weight", "free base MW", "free acid weight", "desalted molecular weight", "desalted weight", "desalted MW", "salt-stripped molecular weight", "molecular weight of the parent", "weight of the neutral parent", "molecular weight of the neutral parent", "molecular weight without salts", "molecular weight after salt stripping"]
  examples:
    - how heavy is it once the salt is stripped
    - molar mass of the active moiety alone
    - weight ignoring the counter-ion
    - average molar mass after removing counter-ions and solvent and neutralising
    - grams per mole of the uncharged, desalted form
    - how much does a mole of just the free base or free acid weigh
    - salt-free molecular weight for dose conversion, like metformin without its hydrochloride
    - What is the parent molecular weight of this salt?
    - weight of the free base
  wildcards: undefined
  cost: 450

- name: parent_exact_mass
  description: Monoisotopic mass of the neutral parent, without counter-ions or solvent; a metal complex is kept whole.
  function: .parents:exact_mass
  returns: number
  unit: Da
  aliases: ["parent monoisotopic mass", "desalted exact mass", "free base exact mass", "exact mass of the parent", "exact mass of the neutral parent"]
  examples:
    - the accurate mass once the salt is stripped
    - HRMS mass of the active moiety alone
    - monoisotopic value ignoring the counter-ion
    - monoisotopic mass after removing counter-ions and solvent and neutralising
    - mass in daltons of the desalted form, using each element's most abundant isotope
    - accurate mass of just the free base or free acid
    - the salt-free neutral M for LC-MS identification, like sertraline without its hydrochloride
    - What is the parent exact mass of this salt?
    - monoisotopic mass of the desalted parent
    - exact mass of the salt-free neutral form
  wildcards: undefined
  cost: 460

- name: parent_formula
  description: Molecular formula of the neutral parent, without counter-ions or solvent; a metal complex is kept whole.
  function: .parents:formula
  returns: text
  aliases: ["desalted formula", "free base formula", "formula of the parent", "formula of the neutral parent", "parent molecular formula"]
  examples:
    - its composition once the salt is stripped
    - elemental make-up of the active moiety alone
    - CxHyNz ignoring the counter-ion
    - Hill formula after removing counter-ions and solvent and neutralising
    - element symbols and counts for the uncharged, desalted form
    - elemental composition of just the free base or free acid
    - the salt-free formula, like C4H11N5 for metformin hydrochloride
    - What is the parent formula of this salt?
    - molecular formula of the parent moiety
    - formula without counter-ions or solvent
    - formula of the free acid
  cost: 470

- name: largest_fragment
  description: SMILES of the fragment with the most heavy atoms, as written, even if it is a counter-ion.
  function: .structures:largest_fragment
  returns: text
  aliases: ["biggest fragment", "largest component", "main fragment"]
  examples:
    - keep only the biggest piece of the mixture
    - the dot-separated part with most atoms
    - which disconnected component is the largest
    - return the connected component with the most heavy atoms, charges untouched
    - discard the smaller disconnected pieces and keep the big one as written
    - of the separate species in this entry, give the one with most atoms
    - the biggest component as drawn, like the acetate ion from sodium acetate
    - What is the largest fragment of this structure?
    - component with the most heavy atoms
    - LargestFragmentChooser
    - Keep only the biggest fragment
  cost: 110

- name: canonical_tautomer
  description: SMILES of RDKit's canonical tautomer, which need not be the most stable; undefined if there are too many to list.
  function: .structures:canonical_tautomer
  returns: text
  aliases: ["standard tautomer", "canonical tautomer SMILES", "standardised tautomer"]
  examples:
    - normalise where the mobile hydrogens sit
    - one agreed form for all its keto-enol variants
    - the registration form among its tautomers
    - pick one reproducible representative among its proton-shift isomers
    - standardise the positions of mobile protons and double bonds
    - the single reference form that all its prototropic isomers map to
    - one standard form for both 2-pyridone and 2-hydroxypyridine in compound registration
    - What is the canonical tautomer of this compound?
    - Tautomer-canonicalise
    - tautomeric form does RDKit standardise to
  cost: 11000
