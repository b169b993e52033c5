# Non-aromatic heterocycles, also inside larger systems. Each pattern has a molecule that matches and a near miss.

- name: epoxide
  description: "Number of epoxide ring systems, with any substituents, alone or within a larger one: three-membered rings with one oxygen."
  smarts: O1CC1
  match: O1CC1
  near_miss: C1COC1
  aliases: ["fr_epoxide", "oxirane", "epoxy", "epoxide ring", "three-membered cyclic ether"]
  examples:
    - compounds with three-membered rings with one oxygen
    - an alkene oxidised by mCPBA
    - which are built on the epoxide core
    - a strained ring of two carbons and one oxygen
    - one oxygen bridging two adjacent carbons, a C2O triangle
    - 3-membered cyclic ether that nucleophiles open
    - the strained oxygen three-ring of fosfomycin, carfilzomib and Sharpless oxidation products
    - How many epoxide rings does each structure have?
    - three-membered rings with one oxygen
  cost: 2

- name: aziridine
  description: "Number of aziridine ring systems, with any substituents, alone or within a larger one: three-membered rings with one nitrogen."
  smarts: N1CC1
  match: N1CC1
  near_miss: C1CNC1
  aliases: ["aziridinyl", "ethyleneimine", "aziridine ring"]
  examples:
    - compounds with three-membered rings with one nitrogen
    - the nitrogen analogue of an epoxide
    - which are built on the aziridine core
    - a strained ring of two carbons and one nitrogen
    - one nitrogen bridging two adjacent carbons, a C2N triangle
    - 3-membered saturated cyclic amine that nucleophiles open
    - the alkylating nitrogen three-ring of thiotepa and mitomycin C
    - Can you find the molecules with an aziridine in them?
  cost: 2

- name: oxetane
  description: "Number of oxetane ring systems, with any substituents, alone or within a larger one: four-membered cyclic ethers."
  smarts: O1[CX4]CC1
  match: O1CCC1
  near_miss: O1CC1
  aliases: ["oxetanyl", "oxetane ring", "four-membered cyclic ether"]
  examples:
    - compounds with four-membered cyclic ethers
    - the small strained ether of paclitaxel
    - which are built on the oxetane core
    - a saturated ring of three carbons and one oxygen
    - 4-membered C3O ether ring, as in trimethylene oxide
    - an ether oxygen closed into a four-atom ring
    - the oxygen four-ring from Paterno-Buchi cycloaddition, used as a gem-dimethyl isostere
    - Do any of my compounds have an oxetane moiety?
  cost: 2

- name: azetidine
  description: "Number of azetidine ring systems, with any substituents, alone or within a larger one: four-membered rings with one nitrogen, not β-lactams."
  smarts: N1[C;!$(C=O)]C[C;!$(C=O)]1
  match: C1CNC1
  near_miss: O=C1CCN1
  aliases: ["azetidinyl", "azetidine ring"]
  examples:
    - compounds with four-membered rings with one nitrogen
    - a cyclobutane with one CH2 swapped for NH
    - which are built on the azetidine core
    - a saturated ring of three carbons and one amine nitrogen
    - 4-membered cyclic amine, a C3N ring like trimethyleneimine
    - a basic nitrogen closed into a four-atom ring
    - the four-membered amine ring of baricitinib and cobimetinib
    - Could you list the azetidine derivatives in this set?
    - four-membered saturated rings with one nitrogen
    - saturated four-membered rings holding one nitrogen
  cost: 4

- name: beta_lactam
  description: "Number of β-lactam ring systems, with any substituents, alone or within a larger one: four-membered cyclic amides, penicillins, cephalosporins and carbapenems included."
  smarts: N1C(=O)CC1
  match: N1C(=O)CC1
  near_miss: O=C1CCCN1
  aliases: ["fr_lactam", "β-lactam", "azetidinone", "2-azetidinone", "azetidin-2-one", "beta lactam ring", "four-membered lactam", "four-membered cyclic amide", "4-membered lactam"]
  examples:
    - compounds with four-membered cyclic amides
    - the strained amide that penicillinase opens
    - which are built on the beta lactam core
    - an amide closed into a four-atom ring
    - 4-membered ring with a nitrogen next to a carbonyl
    - strained C3N ring containing N-C(=O), fused or on its own
    - the four-membered amide ring of ezetimibe and aztreonam, from Staudinger ketene-imine cycloaddition
    - Does this structure include a beta-lactam unit?
  cost: 2

- name: penam
  description: "Number of penam ring systems, with any substituents, alone or within a larger one: β-lactams fused to a thiazolidine."
  smarts: O=C1CC2SCCN12
  match: O=C1CC2SCCN12
  near_miss: O=C1CC2SCC=CN12
  aliases: ["penicillin core", "penicillin nucleus", "penam ring"]
  examples:
    - compounds with β-lactams fused to a thiazolidine
    - the bicycle of amoxicillin
    - which are built on the penam core
    - four-membered lactam fused to a saturated five-membered sulfur ring
    - 4-5 bicycle with a bridgehead amide nitrogen and a thioether
    - molecules that contain the 4-thia-1-azabicyclo[3.2.0]heptan-7-one skeleton with any substituents
    - the sulfur-containing 4-5 bicycle of ampicillin, sulbactam and penicillin G
    - Which of these compounds contain a penam ring?
    - penam core
    - β-lactam fused to a thiazolidine
  cost: 2

- name: cephem
  description: "Number of cephem ring systems, with any substituents, alone or within a larger one: β-lactams fused to a dihydrothiazine."
  smarts: O=C1CC2SCC=CN12
  match: O=C1CC2SCC=CN12
  near_miss: O=C1CC2SCCN12
  aliases: ["cephalosporin", "cephalosporin core", "cephem ring"]
  examples:
    - compounds with β-lactams fused to a dihydrothiazine
    - the bicycle of cefalexin
    - which are built on the cephem core
    - four-membered lactam fused to an unsaturated six-membered sulfur ring
    - 4-6 bicycle with a bridgehead amide nitrogen, a thioether and a C=C
    - molecules that contain the 5-thia-1-azabicyclo[4.2.0]oct-2-en-8-one skeleton with any substituents
    - the sulfur-containing 4-6 bicycle of ceftriaxone, cefuroxime and other cephalosporins
    - Is there a cephem anywhere in this molecule?
  cost: 2

- name: pyrrolidine
  description: "Number of pyrrolidine ring systems, with any substituents, alone or within a larger one: five-membered saturated rings with one nitrogen, prolines and pyrrolidinones included, not pyrroles."
  smarts: N1CCCC1
  match: N1CCCC1
  near_miss: c1cc[nH]c1
  aliases: ["pyrrolidinyl", "pyrrolidino", "pyrrolidine ring"]
  examples:
    - compounds with a 5-membered saturated ring with one nitrogen
    - the ring of proline
    - which are built on the pyrrolidine core
    - a saturated ring of four carbons and one nitrogen
    - five-membered cyclic amine, N closed by (CH2)4
    - aliphatic C4N five-ring with only single bonds
    - the saturated nitrogen five-ring of nicotine, captopril and Stork enamines
    - How many pyrrolidine rings does each structure have?
    - saturated five-membered ring with one nitrogen atom
    - pyrrolidinyl rings
    - saturated five-membered ring containing a single nitrogen
  cost: 2

- name: pyrrolidinone
  description: "Number of pyrrolidinone ring systems, with any substituents, alone or within a larger one: five-membered saturated cyclic amides."
  smarts: O=C1CCCN1
  match: O=C1CCCN1
  near_miss: O=C1CCN1
  aliases: ["pyrrolidone", "gamma-lactam", "γ-lactam", "2-pyrrolidinone", "pyrrolidinone ring"]
  examples:
    - compounds with five-membered saturated cyclic amides
    - the ring of the racetams
    - which are built on the pyrrolidinone core
    - an amide closed into a saturated five-atom ring
    - molecules that contain the 5-membered lactam, ring N-C(=O)-CH2-CH2-CH2
    - saturated C4N ring with a carbonyl next to the nitrogen
    - the five-membered lactam of NMP, povidone and levetiracetam
    - Can you find the molecules with a pyrrolidinone in them?
    - 2-pyrrolidone
    - saturated five-membered cyclic amide
  cost: 2

- name: piperidine
  description: "Number of piperidine ring systems, with any substituents, alone or within a larger one: six-membered saturated rings with one nitrogen, piperidinones included, not pyridines or piperazines."
  smarts: N1CCCCC1
  match: N1CCCCC1
  near_miss: N1CCNCC1
  aliases: ["fr_piperdine", "piperidinyl", "piperidyl", "piperidino", "piperidine ring"]
  examples:
    - compounds with a 6-membered saturated ring with one nitrogen
    - a fully hydrogenated pyridine
    - which are built on the piperidine core
    - a saturated ring of five carbons and one nitrogen
    - six-membered cyclic amine, N closed by (CH2)5
    - aliphatic C5N six-ring with only single bonds
    - the saturated one-nitrogen six-ring of fentanyl, haloperidol and donepezil
    - Do any of my compounds have a piperidine moiety?
    - saturated six-membered rings with one nitrogen
  cost: 2

- name: piperazine
  description: "Number of piperazine ring systems, with any substituents, alone or within a larger one: six-membered saturated rings with nitrogens at 1 and 4, piperazinones included, not pyrazines or piperidines."
  smarts: N1CCNCC1
  match: N1CCNCC1
  near_miss: N1CCCCC1
  aliases: ["fr_piperzine", "piperazinyl", "piperazino", "piperazine ring"]
  examples:
    - compounds with a 6-membered saturated ring with nitrogens at 1 and 4
    - the cyclic diamine in ciprofloxacin
    - which are built on the piperazine core
    - a saturated six-ring with two nitrogens opposite each other
    - two amine nitrogens joined by two ethylene bridges, N(CH2CH2)2N
    - aliphatic C4N2 ring with N at positions one and four
    - the six-membered 1,4-diamine ring of cetirizine, also used as an anthelmintic
    - Could you list the piperazine derivatives in this set?
    - saturated six-ring with nitrogens at 1 and 4
    - saturated six-membered ring with two opposite nitrogens
  cost: 2

- name: n_methylpiperazine
  description: "Number of N-methylpiperazine ring systems, with any substituents, alone or within a larger one: piperazines with a methyl on a nitrogen."
  smarts: "[CH3]N1CCNCC1"
  match: CN1CCNCC1
  near_miss: CCN1CCNCC1
  aliases: ["methylpiperazine", "4-methylpiperazinyl", "n methylpiperazine ring"]
  examples:
    - compounds with piperazines with a methyl on a nitrogen
    - the solubilising tail of imatinib
    - which are built on the n methylpiperazine core
    - saturated six-membered 1,4-diamine ring with a methyl on one nitrogen
    - the CH3-N(CH2CH2)2N group, with anything on the other nitrogen
    - aliphatic six-ring with two opposite nitrogens, one of them methylated
    - the N-methyl cyclic diamine of clozapine, olanzapine and sildenafil
    - Does this structure include an N-methylpiperazine unit?
    - NMe-piperazines
    - 4-methylpiperazin-1-yl
    - piperazine methylated on nitrogen
  cost: 2

- name: aryl_piperazine
  description: "Number of aryl piperazine ring systems, with any substituents, alone or within a larger one: piperazines with an aromatic ring on a nitrogen."
  smarts: cN1CCNCC1
  match: c1ccccc1N1CCNCC1
  near_miss: c1ccccc1CN1CCNCC1
  aliases: ["N-arylpiperazine", "aryl piperazine ring"]
  examples:
    - compounds with piperazines with an aromatic ring on a nitrogen
    - the serotonin receptor motif of trazodone
    - which are built on the aryl piperazine core
    - saturated six-membered 1,4-diamine ring with a nitrogen bonded to an arene
    - the Ar-N(CH2CH2)2N group, with phenyl or heteroaryl on nitrogen
    - aliphatic six-ring with two opposite nitrogens, one of them arylated
    - the N-aryl cyclic diamine of aripiprazole, buspirone and vortioxetine
    - Which of these compounds contain an arylpiperazine ring?
    - piperazine whose nitrogen carries an aromatic ring
  cost: 2

- name: morpholine
  description: "Number of morpholine ring systems, with any substituents, alone or within a larger one: six-membered saturated rings with an oxygen opposite a nitrogen, morpholinones included, not thiomorpholines."
  smarts: O1CCNCC1
  match: O1CCNCC1
  near_miss: N1CCNCC1
  aliases: ["fr_morpholine", "morpholino", "morpholinyl", "morpholine ring"]
  examples:
    - compounds with a 6-membered saturated ring with an oxygen opposite a nitrogen
    - the cyclic amino ether used as a solubiliser
    - which are built on the morpholine core
    - a saturated six-ring with oxygen at 1 and nitrogen at 4
    - ether oxygen and amine nitrogen joined by two ethylene bridges, O(CH2CH2)2N
    - aliphatic C4NO ring with O and N across from each other
    - the six-membered O,N ring on the side chain of gefitinib and moclobemide
    - Is there a morpholine anywhere in this molecule?
  cost: 2

- name: thiomorpholine
  description: "Number of thiomorpholine ring systems, with any substituents, alone or within a larger one: six-membered saturated rings with a sulfur opposite a nitrogen."
  smarts: S1CCNCC1
  match: S1CCNCC1
  near_miss: O1CCNCC1
  aliases: ["thiomorpholino", "thiomorpholine ring"]
  examples:
    - compounds with a 6-membered saturated ring with a sulfur opposite a nitrogen
    - the sulfur analogue of morpholine
    - which are built on the thiomorpholine core
    - a saturated six-ring with sulfur at 1 and nitrogen at 4
    - thioether sulfur and amine nitrogen joined by two ethylene bridges, S(CH2CH2)2N
    - aliphatic C4NS ring with S and N across from each other
    - the saturated six-membered S,N ring of sutezolid and, as its dioxide, filgotinib
    - How many thiomorpholine rings does each structure have?
    - saturated six-membered rings with sulfur opposite nitrogen
    - saturated six-membered rings with S across from N
  cost: 2

- name: azepane
  description: "Number of azepane ring systems, with any substituents, alone or within a larger one: seven-membered saturated rings with one nitrogen."
  smarts: N1CCCCCC1
  match: N1CCCCCC1
  near_miss: N1CCCCC1
  aliases: ["homopiperidine", "hexamethyleneimine", "azepane ring"]
  examples:
    - compounds with seven-membered saturated rings with one nitrogen
    - a piperidine enlarged by one carbon
    - which are built on the azepane core
    - a saturated ring of six carbons and one nitrogen
    - 7-membered cyclic amine, N closed by (CH2)6
    - aliphatic C6N seven-ring with only single bonds
    - the one-nitrogen seven-ring of tolazamide, azelastine and caprolactam
    - Can you find the molecules with an azepane in them?
    - saturated seven-membered ring with a single nitrogen
    - seven-membered saturated ring with one nitrogen
  cost: 2

- name: quinuclidine
  description: "Number of quinuclidine ring systems, with any substituents, alone or within a larger one: bicyclo[2.2.2]octanes with a bridgehead nitrogen."
  smarts: C1CN2CCC1CC2
  match: C1CN2CCC1CC2
  near_miss: C1CC2CCC1CC2
  aliases: ["1-azabicyclo[2.2.2]octane", "quinuclidine ring"]
  examples:
    - compounds with bicyclo[2.2.2]octanes with a bridgehead nitrogen
    - the caged amine of quinine
    - which are built on the quinuclidine core
    - a bridgehead nitrogen joined to a CH by three ethylene bridges
    - caged tertiary amine with the formula N(CH2CH2)3CH
    - saturated [2.2.2] bicycle with one N at the bridgehead
    - the bridgehead amine cage of solifenacin, palonosetron and cinchona alkaloids
    - Do any of my compounds have a quinuclidine moiety?
  cost: 3

- name: tropane
  description: "Number of tropane ring systems, with any substituents, alone or within a larger one: seven-carbon rings bridged by a nitrogen."
  smarts: C1CC2CCC(C1)N2
  match: C1CC2CCC(C1)N2
  near_miss: C1CN2CCC1CC2
  aliases: ["8-azabicyclo[3.2.1]octane", "nortropane", "tropane ring"]
  examples:
    - compounds with seven-carbon rings bridged by a nitrogen
    - the bicycle of atropine and cocaine
    - which are built on the tropane core
    - a cycloheptane with a one-atom nitrogen bridge across it
    - saturated [3.2.1] bicycle with N as the one-atom bridge
    - five- and six-membered saturated rings sharing a nitrogen and both its neighbouring carbons
    - the nitrogen-bridged bicycle of scopolamine, ipratropium and other belladonna-type alkaloids
    - Could you list the tropane derivatives in this set?
    - nitrogen-bridged seven-carbon rings
  cost: 5

- name: morphinan
  description: "Number of morphinan ring systems, with any substituents, alone or within a larger one: nitrogen-bridged hydrophenanthrene skeletons."
  smarts: c1ccc2c(c1)CC1NCCC23[#6]~[#6]~[#6]~[#6]~[#6]13
  match: c1ccc2c(c1)CC1NCCC23CCCCC13
  near_miss: c1ccc2CNCCc2c1
  aliases: ["morphinan skeleton", "morphinan ring"]
  examples:
    - compounds with nitrogen-bridged hydrophenanthrene skeletons
    - the four-ring core of codeine-like opioids
    - which are built on the morphinan core
    - a partly saturated phenanthrene with an ethylamine bridge to a quaternary carbon
    - bridged tetracycle of one benzene, two carbon six-rings and a nitrogen six-ring
    - the nitrogen-bridged tetracyclic skeleton of the opiate alkaloids
    - the bridged amine tetracycle shared by morphine, naloxone and dextromethorphan
    - Does this structure include a morphinan unit?
    - nitrogen-bridged hydrophenanthrene skeleton
  cost: 3

- name: tetrahydrofuran
  description: "Number of tetrahydrofuran ring systems, with any substituents, alone or within a larger one: five-membered saturated rings with one oxygen, furanose sugars and γ-lactones included, not furans."
  smarts: O1CCCC1
  match: O1CCCC1
  near_miss: o1cccc1
  aliases: ["THF", "oxolane", "tetrahydrofuranyl", "tetrahydrofuran ring"]
  examples:
    - compounds with a 5-membered saturated ring with one oxygen
    - the ring of a furanose sugar
    - which are built on the tetrahydrofuran core
    - a saturated ring of four carbons and one oxygen
    - five-membered cyclic ether, O closed by (CH2)4
    - aliphatic C4O five-ring with only single bonds
    - the saturated oxygen five-ring of ribose, nucleosides and darunavir
    - Which of these compounds contain a tetrahydrofuran ring?
  cost: 2

- name: tetrahydropyran
  description: "Number of tetrahydropyran ring systems, with any substituents, alone or within a larger one: six-membered saturated rings with one oxygen, pyranose sugars and δ-lactones included."
  smarts: O1CCCCC1
  match: O1CCCCC1
  near_miss: O1CCCC1
  aliases: ["THP", "oxane", "tetrahydropyranyl", "tetrahydropyran ring"]
  examples:
    - compounds with a 6-membered saturated ring with one oxygen
    - the ring of a pyranose sugar
    - which are built on the tetrahydropyran core
    - a saturated ring of five carbons and one oxygen
    - six-membered cyclic ether, O closed by (CH2)5
    - aliphatic C5O six-ring with only single bonds
    - the saturated oxygen six-ring of glucose and the gliflozins
    - Is there a tetrahydropyran anywhere in this molecule?
    - THP rings
    - saturated six-membered ring with a single oxygen
  cost: 2

- name: dioxolane
  description: "Number of dioxolane ring systems, with any substituents, alone or within a larger one: five-membered saturated rings with oxygens at 1 and 3."
  smarts: O1COCC1
  match: O1COCC1
  near_miss: O1CCOCC1
  aliases: ["1,3-dioxolane", "dioxolane ring"]
  examples:
    - compounds with a 5-membered saturated ring with oxygens at 1 and 3
    - a ketone protected with ethylene glycol
    - which are built on the dioxolane core
    - a saturated five-ring with two oxygens separated by one carbon
    - five-membered cyclic acetal or ketal, ring O-C-O-C-C
    - aliphatic C3O2 ring with O at positions one and three
    - the five-membered ketal ring of ketoconazole and 1,2-diol acetonides
    - How many dioxolane rings does each structure have?
    - saturated five-membered ring with oxygen atoms at positions 1 and 3
    - saturated five-ring with oxygens at 1 and 3
  cost: 2

- name: dioxane
  description: "Number of dioxane ring systems, with any substituents, alone or within a larger one: six-membered saturated rings with oxygens at 1 and 4."
  smarts: O1CCOCC1
  match: O1CCOCC1
  near_miss: O1COCC1
  aliases: ["1,4-dioxane", "dioxane ring"]
  examples:
    - compounds with a 6-membered saturated ring with oxygens at 1 and 4
    - a cyclic diether with opposite oxygens
    - which are built on the dioxane core
    - a saturated six-ring with two oxygens across from each other
    - two ether oxygens joined by two ethylene bridges, O(CH2CH2)2O
    - aliphatic C4O2 ring with O at positions one and four
    - the six-membered diether ring of the solvent made by dimerising ethylene oxide
    - Can you find the molecules with a dioxane in them?
    - saturated six-membered ring with two oxygens
    - saturated six-membered rings with two opposite oxygens
  cost: 2

- name: thiazolidine
  description: "Number of thiazolidine ring systems, with any substituents, alone or within a larger one: five-membered saturated rings with sulfur at 1 and nitrogen at 3, penams and thiazolidinediones included, not thiazoles."
  smarts: S1CNCC1
  match: S1CNCC1
  near_miss: c1scnc1
  aliases: ["thiazolidinyl", "thiazolidine ring"]
  examples:
    - compounds with a 5-membered saturated ring with sulfur at 1 and nitrogen at 3
    - a fully hydrogenated thiazole
    - which are built on the thiazolidine core
    - a saturated five-ring with sulfur and nitrogen separated by one carbon
    - molecules that contain the five-membered cyclic N,S-acetal, ring S-C-N-C-C
    - aliphatic C3NS ring with only single bonds, S and N non-adjacent
    - the saturated S,N ring formed from cysteine and an aldehyde, as in thioproline
    - Do any of my compounds have a thiazolidine moiety?
    - saturated five-membered rings with sulfur and nitrogen 1,3 to each other
  cost: 2

- name: thiazolidinedione
  description: "Number of thiazolidinedione ring systems, with any substituents, alone or within a larger one: thiazolidines with C=O at 2 and 4."
  smarts: O=C1CSC(=O)N1
  match: O=C1CSC(=O)N1
  near_miss: S1CNCC1
  aliases: ["glitazone", "TZD", "thiazolidine-2,4-dione", "thiazolidinedione ring"]
  examples:
    - compounds with thiazolidines with C=O at 2 and 4
    - the acidic head of PPAR-gamma agonists
    - which are built on the thiazolidinedione core
    - five-membered ring with sulfur, nitrogen and two carbonyls
    - ring running S-C(=O)-NH-C(=O)-CH2, with any substituents
    - a cyclic imide five-ring with a sulfur next to one carbonyl
    - the 2,4-dioxo S,N ring of the antidiabetics pioglitazone and rosiglitazone
    - Could you list the thiazolidinedione derivatives in this set?
    - thiazolidines with carbonyls at 2 and 4
    - TZD ring
  cost: 2

- name: oxazolidinone
  description: "Number of oxazolidinone ring systems, with any substituents, alone or within a larger one: five-membered cyclic carbamates."
  smarts: O=C1NCCO1
  match: O=C1NCCO1
  near_miss: O=C1NCCN1
  aliases: ["2-oxazolidinone", "oxazolidin-2-one", "oxazolidinone ring"]
  examples:
    - compounds with five-membered cyclic carbamates
    - the ring of linezolid and of Evans auxiliaries
    - which are built on the oxazolidinone core
    - a carbamate closed into a saturated five-atom ring
    - 5-membered ring with a carbonyl between an oxygen and a nitrogen
    - cyclic urethane running O-C(=O)-N-CH2-CH2, from an amino alcohol and phosgene
    - the five-membered carbamate ring of tedizolid, rivaroxaban and zolmitriptan
    - Does this structure include an oxazolidinone unit?
    - five-membered cyclic carbamate
  cost: 2

- name: imidazoline
  description: "Number of imidazoline ring systems, with any substituents, alone or within a larger one: five-membered cyclic amidines."
  smarts: C1=NCCN1
  match: C1=NCCN1
  near_miss: c1c[nH]cn1
  aliases: ["2-imidazoline", "dihydroimidazole", "imidazoline ring"]
  examples:
    - compounds with five-membered cyclic amidines
    - the half-reduced imidazole of nasal decongestants
    - which are built on the imidazoline core
    - an amidine closed into a five-atom ring by CH2CH2
    - non-aromatic 5-membered ring with two nitrogens and one C=N between them
    - partly saturated ring running N=C-NH-CH2-CH2, a 4,5-dihydro 1,3-diazole
    - the cyclic amidine of naphazoline, oxymetazoline and phentolamine
    - Which of these compounds contain an imidazoline ring?
    - five-membered cyclic amidines
  cost: 2

- name: hydantoin
  description: "Number of hydantoin ring systems, with any substituents, alone or within a larger one: five-membered cyclic ureas with a second C=O."
  smarts: O=C1CNC(=O)N1
  match: O=C1CNC(=O)N1
  near_miss: O=C1CCC(=O)N1
  aliases: ["imidazolidinedione", "imidazolidine-2,4-dione", "hydantoin ring"]
  examples:
    - compounds with five-membered cyclic ureas with a second C=O
    - the ring of phenytoin
    - which are built on the hydantoin core
    - five-membered ring with two nitrogens and two carbonyls, at 2 and 4
    - ring running NH-C(=O)-NH-C(=O)-CH2, also called glycolylurea
    - a urea and an imide sharing one saturated five-atom ring
    - the two-carbonyl ureide ring from the Bucherer-Bergs reaction, as in nilutamide
    - Is there a hydantoin anywhere in this molecule?
    - five-membered cyclic urea bearing a second C=O
  cost: 2

- name: succinimide
  description: "Number of succinimide ring systems, with any substituents, alone or within a larger one: five-membered saturated cyclic imides."
  smarts: O=C1CCC(=O)N1
  match: O=C1CCC(=O)N1
  near_miss: O=C1C=CC(=O)N1
  aliases: ["pyrrolidine-2,5-dione", "succinimide ring"]
  examples:
    - compounds with five-membered saturated cyclic imides
    - the ring of ethosuximide and NHS esters
    - which are built on the succinimide core
    - saturated five-ring with a nitrogen between two carbonyls
    - ring running C(=O)-CH2-CH2-C(=O)-N, with any substituents
    - 5-membered imide whose two other carbons are sp3
    - the saturated five-membered imide of NBS and methsuximide
    - How many succinimide rings does each structure have?
    - saturated five-membered cyclic imides
  cost: 2

- name: maleimide
  description: "Number of maleimide ring systems, with any substituents, alone or within a larger one: five-membered cyclic imides with a C=C."
  smarts: O=C1C=CC(=O)N1
  match: O=C1C=CC(=O)N1
  near_miss: O=C1CCC(=O)N1
  aliases: ["maleimido", "maleimide ring"]
  examples:
    - compounds with five-membered cyclic imides with a C=C
    - the thiol-reactive linker of antibody conjugates
    - which are built on the maleimide core
    - unsaturated five-ring with a nitrogen between two carbonyls and a double bond
    - ring running C(=O)-CH=CH-C(=O)-N, with any substituents
    - 5-membered imide that is a Michael acceptor and dienophile
    - the unsaturated imide used to label cysteines, as in SMCC crosslinkers
    - Can you find the molecules with a maleimide in them?
    - five-membered cyclic imide with a C=C
  cost: 2

- name: phthalimide
  description: "Number of phthalimide ring systems, with any substituents, alone or within a larger one: benzene fused to a five-membered imide."
  smarts: O=C1NC(=O)c2ccccc12
  match: O=C1NC(=O)c2ccccc12
  near_miss: O=C1CCC(=O)N1
  aliases: ["phthalimido", "isoindoline-1,3-dione", "phthalimide ring"]
  examples:
    - compounds with benzene fused to a five-membered imide
    - the Gabriel synthesis reagent
    - which are built on the phthalimide core
    - benzo-fused five-ring with a nitrogen between two carbonyls
    - benzene bridged at ortho positions by C(=O)-N-C(=O)
    - cyclic imide of an aromatic 1,2-dicarboxylic acid
    - the benzo-fused imide of apremilast, an amine protecting group removed by hydrazine
    - Do any of my compounds have a phthalimide moiety?
    - benzo-fused five-membered imide
    - benzene fused to a five-membered imide
  cost: 2

- name: glutarimide
  description: "Number of glutarimide ring systems, with any substituents, alone or within a larger one: six-membered saturated cyclic imides."
  smarts: O=C1CCCC(=O)N1
  match: O=C1CCCC(=O)N1
  near_miss: O=C1CCC(=O)N1
  aliases: ["piperidine-2,6-dione", "glutarimide ring"]
  examples:
    - compounds with six-membered saturated cyclic imides
    - the cereblon-binding ring of thalidomide
    - which are built on the glutarimide core
    - saturated six-ring with one nitrogen between two carbonyls
    - ring running C(=O)-CH2-CH2-CH2-C(=O)-N, with any substituents
    - 6-membered imide with three sp3 carbons, a 2,6-dioxo ring
    - the six-membered imide of lenalidomide, cycloheximide and CRBN-recruiting PROTACs
    - Could you list the glutarimide derivatives in this set?
    - six-membered saturated cyclic imide
  cost: 2

- name: barbiturate
  description: "Number of barbiturate ring systems, with any substituents, alone or within a larger one: six-membered cyclic ureas with three C=O, not thio analogues."
  smarts: C1C(=O)NC(=O)NC1=O
  match: C1C(=O)NC(=O)NC1=O
  near_miss: O=C1CC(=O)NC(=S)N1
  aliases: ["fr_barbitur", "barbituric acid", "pyrimidinetrione", "barbiturate ring"]
  examples:
    - compounds with six-membered cyclic ureas with three C=O
    - the malonylurea core of phenobarbital
    - which are built on the barbiturate core
    - six-membered ring with two nitrogens and three carbonyls, at 2, 4 and 6
    - ring running NH-C(=O)-NH-C(=O)-C-C(=O), a cyclic ureide of malonic acid
    - a 2,4,6-trioxo saturated six-ring with nitrogens at 1 and 3
    - the three-carbonyl ring of sedative-hypnotics such as pentobarbital and secobarbital
    - Does this structure include a barbiturate unit?
    - barbituric acid rings
    - six-membered cyclic urea with three carbonyls
    - pyrimidine-2,4,6-trione ring
  cost: 3

- name: dihydropyridine
  description: "Number of dihydropyridine ring systems, with any substituents, alone or within a larger one: 1,4-dihydropyridines: six-membered rings with a nitrogen between two C=C."
  smarts: N1C=CCC=C1
  match: N1C=CCC=C1
  near_miss: c1ccncc1
  aliases: ["1,4-dihydropyridine", "DHP", "Hantzsch ester", "dihydropyridine ring"]
  examples:
    - compounds with a 6-membered ring with a nitrogen between two C=C
    - the core of nifedipine-like calcium channel blockers
    - which are built on the dihydropyridine core
    - non-aromatic six-ring with NH opposite an sp3 carbon and two double bonds
    - ring running N-C=C-C-C=C, a cyclic bis-enamine
    - partly reduced C5N ring saturated only at positions 1 and 4
    - the reduced nitrogen diene ring of amlodipine, felodipine and NADH
    - Which of these compounds contain a dihydropyridine ring?
    - pyridine ring reduced at positions 1 and 4
  cost: 2

- name: carbapenem
  description: "Number of carbapenem ring systems, with any substituents, alone or within a larger one: β-lactams fused to a pyrroline."
  smarts: O=C1CC2CC=CN12
  match: O=C1CC2CC=CN12
  near_miss: O=C1CC2SCCN12
  aliases: ["carbapenem core"]
  examples:
    - the bicycle of meropenem
    - a penem with carbon in place of sulfur
    - which are built on the carbapenem core
    - four-membered lactam fused to an unsaturated five-ring of carbons and the shared nitrogen
    - 4-5 bicycle whose only ring heteroatom is a bridgehead amide nitrogen, with a C=C
    - molecules that contain the 1-azabicyclo[3.2.0]hept-2-en-7-one skeleton with any substituents
    - the unsaturated 4-5 bicycle of last-resort antibiotics imipenem and ertapenem
    - Is there a carbapenem anywhere in this molecule?
    - beta-lactam fused with a pyrroline
  cost: 2

- name: diazepane
  description: "Number of diazepane ring systems, with any substituents, alone or within a larger one: seven-membered saturated rings with nitrogens at 1 and 4."
  smarts: N1CCNCCC1
  match: N1CCNCCC1
  near_miss: N1CCNCC1
  aliases: ["homopiperazine", "1,4-diazepane", "diazepane ring"]
  examples:
    - a piperazine enlarged by one carbon
    - the cyclic diamine of suvorexant
    - which are built on the diazepane core
    - a saturated ring of five carbons and two nitrogens, at 1 and 4
    - 7-membered cyclic diamine with an ethylene and a propylene bridge
    - aliphatic seven-ring running N-CH2CH2-N-CH2CH2CH2, all single bonds
    - the seven-membered saturated diamine ring of fasudil and emedastine
    - How many diazepane rings does each structure have?
    - saturated seven-membered ring with nitrogens at 1 and 4
  cost: 2

- name: imidazolidinone
  description: "Number of imidazolidinone ring systems, with any substituents, alone or within a larger one: five-membered saturated cyclic ureas."
  smarts: O=C1NCCN1
  match: O=C1NCCN1
  near_miss: O=C1NCCO1
  aliases: ["2-imidazolidinone", "imidazolidin-2-one", "ethylene urea"]
  examples:
    - a urea closed by two carbons
    - the ureido ring of biotin
    - which are built on the imidazolidinone core
    - saturated five-ring with a carbonyl between two nitrogens
    - ring running NH-C(=O)-NH-CH2-CH2, with any substituents
    - 5-membered cyclic urea from ethylenediamine and phosgene
    - the five-membered urea ring of the solvent DMI and of sertindole
    - Can you find the molecules with an imidazolidinone in them?
    - saturated five-membered cyclic urea
  cost: 2

- name: benzothiadiazine
  description: Number of 1,2,4-benzothiadiazine 1,1-dioxide ring systems, with any substituents, alone or within a larger one.
  smarts: O=S1(=O)[#7]~[#6]~[#7]c2ccccc21
  match: O=S1(=O)NCNc2ccccc21
  near_miss: NS(=O)(=O)c1ccccc1N
  aliases: ["thiazide", "benzothiadiazine dioxide"]
  examples:
    - the cyclic sulfonamide core of hydrochlorothiazide
    - benzene fused to a ring with SO2 and two nitrogens
    - which are built on the thiazide diuretic core
    - benzo-fused six-ring with a sulfonyl at 1 and nitrogens at 2 and 4
    - benzene bridged at ortho positions by SO2-N-C-N
    - 6-6 bicyclic sulfonamide with a second ring nitrogen on the arene
    - the fused SO2 and two-nitrogen ring of chlorothiazide, bendroflumethiazide and diazoxide
    - Do any of my compounds have a benzothiadiazine moiety?
    - 1,2,4-benzothiadiazine dioxide core
    - benzene fused to a 1,2,4-thiadiazine 1,1-dioxide
  cost: 2
