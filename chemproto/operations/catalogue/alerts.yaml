# RDKit's catalogues of structural alerts. Each value is the number of different alerts that match.

- name: pains
  description: Number of PAINS alerts matched, families A, B and C together (Baell and Holloway).
  function: .alerts:matched
  arguments: ["PAINS"]
  aliases: ["PAINS alert", "PAINS filter", "PAINS hit", "PAINS match", "PAINS pattern", "pan-assay interference", "pan-assay interference alert", "pan-assay interference compound", "PAINS catalog", "PAINS FilterCatalog", "PAINS substructure", "PAINS motif", "PAINS flag"]
  examples:
    - which are likely false positives in screening
    - frequent hitters that disturb many assays
    - does it trip Baell's filters
    - substructures that give spurious activity across many unrelated bioassays
    - the full Baell and Holloway set, all three families together
    - promiscuous screening artefacts such as ene-rhodanines, quinones and catechols
    - How many PAINS alerts does each compound trigger?
    - nuisance motifs that make an HTS hit an assay artefact
    - pan-assay interference filter
    - pan-assay interference patterns
  stereo: ignored
  cost: 1100

- name: brenk
  description: "Number of Brenk alerts matched: groups unwanted in lead-like screening libraries."
  function: .alerts:matched
  arguments: ["BRENK"]
  aliases: ["Brenk alert", "Brenk filter", "Brenk structural alert", "Brenk catalog", "Brenk FilterCatalog", "Brenk hit", "Brenk unwanted group", "Brenk flag", "Dundee alert", "Dundee filter", "CHEMBL_Dundee"]
  examples:
    - unwanted functionality from the neglected-disease library paper
    - groups flagged for toxicity or poor pharmacokinetics in lead selection
    - does it trip Brenk's list
    - unwanted groups from the Dundee rules for assembling lead-like libraries
    - the 2008 list of 105 undesirable substructures for neglected-disease screening
    - lead-likeness liabilities such as nitro groups and thiols, as SwissADME flags by Brenk
    - How many Brenk alerts does each compound trigger?
    - toxic, reactive or unstable moieties according to Brenk and co-workers
    - Brenk filter hits
  stereo: ignored
  cost: 190

- name: nih_alerts
  description: "Number of NIH alerts matched: reactive and interfering groups."
  function: .alerts:matched
  arguments: ["NIH"]
  aliases: ["NIH", "NIH filter", "NIH structural alert", "NIH catalog", "NIH FilterCatalog", "NIH hit", "NIH flag", "BMS alert", "BMS filter", "CHEMBL_BMS"]
  examples:
    - problem groups listed by the National Institutes of Health
    - the Jadhav and Doveston reactive-group flags
    - does it trip the NIH list
    - reactive and interfering groups on the US National Institutes of Health list
    - the functional group filters from Jadhav's study of screening artefacts
    - reactive electrophiles like acyl halides, as flagged by the NIH set
    - How many NIH alerts does each compound trigger?
    - compounds that the Bristol-Myers Squibb screening deck filters would flag
    - reactive or interfering group on the NIH list
    - hits on the NIH reactive-group filters
  stereo: ignored
  cost: 760

- name: zinc_alerts
  description: Number of the ZINC database's filters matched.
  function: .alerts:matched
  arguments: ["ZINC"]
  aliases: ["ZINC filter", "ZINC structural alert", "ZINC catalog", "ZINC FilterCatalog"]
  examples:
    - would the ZINC database reject it
    - unwanted groups by the Irwin and Shoichet rules
    - does it trip the ZINC list
    - substructure rules used by the UCSF database of purchasable compounds
    - the filters Irwin and Shoichet apply to their docking library
    - groups that keep a vendor compound out of ZINC virtual screening sets
    - How many ZINC filters does each compound fail?
    - unwanted functionality according to the ZINC catalogue of commercial molecules
    - alerts from the ZINC database
    - unwanted patterns that the ZINC database screens for
  stereo: ignored
  cost: 68

- name: pains_a
  description: "Number of PAINS family A alerts matched: the patterns with 150 or more analogues each in the original screen."
  function: .alerts:matched
  arguments: ["PAINS_A"]
  aliases: ["PAINS A alert", "PAINS family A", "PAINS A family", "PAINS class A", "PAINS A filter", "family A PAINS", "class A PAINS", "PAINS filter A"]
  examples:
    - only the A subset of the assay interference filters
    - frequent-hitter patterns in Baell's first tier
    - the most common group of interference motifs
    - interference patterns that had 150 or more analogues in Baell's screen
    - the best-supported frequent-hitter tier, at least one hundred and fifty examples each
    - the top PAINS tier, family A, with ene-rhodanines and quinones
    - How many PAINS family A alerts does each compound match?
    - just the first and most populated class of pan-assay interference motifs
    - PAINS patterns supported by 150 or more analogues
    - PAINS patterns from the best-populated family
  stereo: ignored
  cost: 62

- name: pains_b
  description: "Number of PAINS family B alerts matched: the patterns with 15 to 149 analogues each in the original screen."
  function: .alerts:matched
  arguments: ["PAINS_B"]
  aliases: ["PAINS B alert", "PAINS family B", "PAINS B family", "PAINS class B", "PAINS B filter", "family B PAINS", "class B PAINS", "PAINS filter B"]
  examples:
    - only the B subset of the assay interference filters
    - frequent-hitter patterns in Baell's second tier
    - the middle group of interference motifs
    - interference patterns that had 15 to 149 analogues in Baell's screen
    - the intermediate frequent-hitter tier, fifteen to one hundred forty-nine examples each
    - the middle PAINS tier, family B, which includes catechols
    - How many PAINS family B alerts does each compound match?
    - just the second, moderately populated class of pan-assay interference motifs
    - PAINS pattern backed by 15 to 149 analogues
    - the middle PAINS family, B
  stereo: ignored
  cost: 210

- name: pains_c
  description: "Number of PAINS family C alerts matched: the patterns with fewer than 15 analogues each in the original screen."
  function: .alerts:matched
  arguments: ["PAINS_C"]
  aliases: ["PAINS C alert", "PAINS family C", "PAINS C family", "PAINS class C", "PAINS C filter", "family C PAINS", "class C PAINS", "PAINS filter C"]
  examples:
    - only the C subset of the assay interference filters
    - frequent-hitter patterns in Baell's third tier
    - the rarest group of interference motifs
    - interference patterns that had fewer than 15 analogues in Baell's screen
    - the least-supported frequent-hitter tier, under fifteen examples each
    - the bottom PAINS tier, family C, of rare AlphaScreen artefacts
    - How many PAINS family C alerts does each compound match?
    - just the third and most sparsely populated class of pan-assay interference motifs
    - the rarest family of PAINS patterns
  stereo: ignored
  cost: 840

- name: glaxo_alerts
  description: Number of alerts matched among Glaxo Wellcome's hard filters, as ChEMBL curates them.
  function: .alerts:matched
  arguments: ["CHEMBL_Glaxo"]
  aliases: ["Glaxo", "CHEMBL_Glaxo", "Glaxo filter", "Glaxo structural alert", "ChEMBL Glaxo alert", "Glaxo hard filter"]
  examples:
    - which are caught by Glaxo Wellcome's hard filters
    - does it trip the Glaxo list
    - undesirable groups by the Glaxo rules
    - the hard filters that Hann and colleagues published for compound pooling
    - GSK's legacy list of reactive groups and unsuitable leads
    - reactive groups like acid halides that Glaxo Wellcome barred from screening
    - How many Glaxo alerts does each compound trigger?
    - substructures rejected under GlaxoSmithKline's hard filter rules
    - GSK Wellcome hard filters
    - Glaxo Wellcome's structural alerts as curated in ChEMBL
    - Glaxo hard filter matches
  stereo: ignored
  cost: 66

- name: surechembl_alerts
  description: Number of alerts matched among the toxicophores that SureChEMBL flags in patents, as ChEMBL curates them.
  function: .alerts:matched
  arguments: ["CHEMBL_SureChEMBL"]
  aliases: ["SureChEMBL", "CHEMBL_SureChEMBL", "SureChEMBL filter", "SureChEMBL structural alert", "ChEMBL SureChEMBL alert"]
  examples:
    - which are caught by the toxicophores that SureChEMBL flags in patents
    - does it trip the SureChEMBL list
    - undesirable groups by the SureChEMBL rules
    - toxicophores used to flag chemistry mined from patents
    - the structural alert set of EMBL-EBI's patent chemistry database
    - medchem-unfriendly groups marked on patent compounds in SureChEMBL
    - How many SureChEMBL alerts does each compound trigger?
    - toxic substructures according to the patent-extraction resource's list
    - SureChEMBL toxicophore
  stereo: ignored
  cost: 320

- name: mlsmr_alerts
  description: Number of alerts matched among the Molecular Libraries Small Molecule Repository's exclusions, as ChEMBL curates them.
  function: .alerts:matched
  arguments: ["CHEMBL_MLSMR"]
  aliases: ["MLSMR", "CHEMBL_MLSMR", "MLSMR filter", "MLSMR structural alert", "ChEMBL MLSMR alert"]
  examples:
    - which are caught by the Molecular Libraries Small Molecule Repository's exclusions
    - does it trip the MLSMR list
    - undesirable groups by the MLSMR rules
    - functionality excluded from the Molecular Libraries screening repository
    - the exclusion rules of the Small Molecule Repository collection
    - groups barred from the MLSMR deck behind many PubChem bioassays
    - How many MLSMR alerts does each compound trigger?
    - would the Molecular Libraries programme have refused it for its repository
    - MLSMR exclusion filters
    - Molecular Libraries repository exclusion patterns
  stereo: ignored
  cost: 220

- name: inpharmatica_alerts
  description: Number of alerts matched among Inpharmatica's unwanted fragments, as ChEMBL curates them.
  function: .alerts:matched
  arguments: ["CHEMBL_Inpharmatica"]
  aliases: ["Inpharmatica", "CHEMBL_Inpharmatica", "Inpharmatica filter", "Inpharmatica structural alert", "ChEMBL Inpharmatica alert"]
  examples:
    - which are caught by Inpharmatica's unwanted fragments
    - does it trip the Inpharmatica list
    - undesirable groups by the Inpharmatica rules
    - unwanted fragments listed by the company whose database became ChEMBL
    - substructures on the Inpharmatica Ltd exclusion list
    - screening library triage with Inpharmatica's set in rd_filters
    - How many Inpharmatica alerts does each compound trigger?
    - problem motifs according to the London informatics firm Inpharmatica
    - Inpharmatica's unwanted fragments
    - fragments that Inpharmatica lists as unwanted
  stereo: ignored
  cost: 220

- name: lint_alerts
  description: Number of alerts matched among Pfizer's LINT filters, as ChEMBL curates them.
  function: .alerts:matched
  arguments: ["CHEMBL_LINT"]
  aliases: ["LINT", "CHEMBL_LINT", "LINT filter", "LINT structural alert", "ChEMBL LINT alert", "Pfizer LINT"]
  examples:
    - which are caught by Pfizer's LINT filters
    - does it trip the LINT list
    - undesirable groups by the LINT rules
    - undesirable functional groups on Pfizer's substructure filter list
    - the Pfizer structural alerts that Blake published for lead triage
    - screening library triage with the LINT set in rd_filters
    - How many LINT alerts does each compound trigger?
    - problem motifs that Pfizer's in-house lint check would flag
    - hits on Pfizer's LINT filters
    - Pfizer's LINT filters
    - Pfizer's LINT structural filters
    - Pfizer LINT alerts
  stereo: ignored
  cost: 97
