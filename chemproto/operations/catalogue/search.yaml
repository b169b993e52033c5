# Comparison with a pattern or a molecule that the question supplies.

- name: substructure
  description: Number of distinct matches of a SMARTS or SMILES pattern, read as SMARTS with Kekulé rings made aromatic, drawn hydrogens required and stereochemistry ignored.
  function: .patterns:substructure
  parameters: {"pattern": "text", "tautomers": {"type": "boolean", "default": "false"}}
  aliases: ["substructure search", "substructure match", "SMARTS", "SMARTS pattern", "SMARTS match", "SMARTS query", "substructure query"]
  examples:
    - which compounds contain this pattern
    - find everything with the fragment I drew
    - does the query c1ccncc1 occur in it
    - look for this motif in any tautomeric form
    - how many times does the given SMARTS map onto each molecule
    - is my query structure embedded as a subgraph in these compounds
    - screen the set for the moiety written in this SMILES string
    - a SciFinder-style search for molecules containing the core I supply
    - Can you run a substructure search for this SMARTS?
  stereo: ignored
  cost: 5

- name: similarity
  description: "Fingerprint similarity to a molecule: Tanimoto on Morgan radius 2, 2,048 bits, no chirality, unless another fingerprint (ecfp6, fcfp4, maccs, rdkit, atom_pair, torsion) or the metric dice is named."
  function: .similarity:similarity
  returns: number
  parameters: {"to": "molecule", "fingerprint": {"type": "text", "default": "morgan"}, "metric": {"type": "text", "default": "tanimoto"}}
  high: ["similar", "alike", "good"]
  low: ["dissimilar"]
  aliases: ["Tanimoto", "Tanimoto similarity", "Tanimoto coefficient", "Tanimoto score", "Tanimoto index", "fingerprint similarity", "structural similarity", "Morgan similarity", "ECFP4 similarity", "ECFP4 Tanimoto", "ECFP4", "Jaccard similarity", "chemical similarity"]
  examples:
    - how alike are these two structures
    - how closely does it resemble aspirin
    - score each compound's fingerprint overlap with a reference
    - shared fingerprint bits divided by all bits set in either molecule
    - how close is each structure to my reference compound, from 0 to 1
    - compare their circular fingerprints with that of a query molecule
    - ligand-based virtual screening for the nearest analogues of imatinib
    - What is the Tanimoto similarity of each compound to caffeine?
    - "!draw the similarity maps"
  stereo: ignored
  cost: 25

- name: substructure_atoms
  description: Number of atoms that lie in any match of a SMARTS or SMILES pattern, each counted once.
  function: .patterns:substructure_atoms
  parameters: {"pattern": "text"}
  aliases: ["matched atom", "atoms matched by the pattern", "atoms in the substructure", "pattern coverage"]
  examples:
    - how many atoms does this SMARTS cover
    - count the atoms that belong to any occurrence of the motif I give
    - size of the part that would be highlighted for my query
    - total atoms taken up by the hits of a pattern
  stereo: ignored
  cost: 5
