# Atoms of each element, in any bonding or charge state.

- name: hydrogen
  description: Number of hydrogen atoms, implicit ones and isotopes included.
  function: .atoms:hydrogens
  aliases: ["H", "H atom", "total hydrogens"]
  examples:
    - how many H are in the formula
    - what should the proton NMR integrate to
    - count every implicit and explicit H
    - total of the lightest element's atoms, wherever they are attached
    - the subscript after H in its molecular formula
    - count all the protons bound to carbon and heteroatoms alike
    - H atoms per molecule for CHN analysis, twelve for glucose
    - How many hydrogen atoms does each molecule have?
    - hydrogen atoms
  stereo: ignored
  cost: 9

- name: carbon
  description: Number of carbon atoms.
  smarts: "[#6]"
  match: "[C]"
  near_miss: O
  aliases: ["C", "MQN1", "MQN carbon", "molecular quantum number 1", "first molecular quantum number"]
  examples:
    - how many C are in the formula
    - compounds that contain element 6, carbon
    - how big is the carbon skeleton
    - count the atoms of the lightest group 14 element
    - atoms with atomic number six, symbol C
    - the subscript on C in its molecular formula
    - total C atoms of every kind, 27 for cholesterol and six for glucose
    - How many carbon atoms does each compound contain?
    - carbon atoms
    - atoms of carbon
  cost: 8

- name: nitrogen
  description: Number of nitrogen atoms.
  smarts: "[#7]"
  match: "[N]"
  near_miss: C
  aliases: ["N", "nitrogenous"]
  examples:
    - how many N are in the formula
    - compounds that contain element 7, nitrogen
    - which would show up in a Kjeldahl analysis
    - count the atoms of the lightest pnictogen, at the top of group 15
    - how often does element seven (Z = 7) occur in it
    - N atoms per molecule, in any bonding or charge state
    - total N atoms of every kind, six for melamine and four for caffeine
    - Which of these structures have nitrogen in them?
    - nitrogen atoms
    - N atoms
    - nitrogen count
    - azote
  cost: 3

- name: oxygen
  description: Number of oxygen atoms.
  smarts: "[#8]"
  match: "[O]"
  near_miss: C
  aliases: ["O", "oxygenated"]
  examples:
    - how many O are in the formula
    - compounds that contain element 8, oxygen
    - how heavily oxygenated is it
    - count the atoms of the lightest chalcogen, at the top of group 16
    - atoms with eight protons in the nucleus, written O
    - the subscript on O in its molecular formula
    - total O atoms of every kind, six for glucose and four for aspirin
    - How many oxygen atoms does each compound contain?
    - oxygen atoms
    - number of oxygen atoms
    - O atoms
  cost: 3

- name: fluorine
  description: Number of fluorine atoms.
  smarts: "[#9]"
  match: "[F]"
  near_miss: C
  aliases: ["F", "fluorinated", "fluoro", "organofluorine", "MQN2", "MQN fluorine", "molecular quantum number 2", "second molecular quantum number"]
  examples:
    - how many F are in the formula
    - compounds that contain element 9, fluorine
    - which would give a 19F NMR signal
    - count the atoms of the most electronegative element, first in group 17
    - atoms with atomic number nine, symbol F
    - F atoms per molecule, in any bonding or charge state
    - F atoms of every kind, as in PFAS, fluoxetine or 5-fluorouracil
    - Which of these structures have fluorine in them?
    - fluorine atoms
    - F atoms
    - flourine
  cost: 2

- name: chlorine
  description: Number of chlorine atoms.
  smarts: "[#17]"
  match: "[Cl]"
  near_miss: C
  aliases: ["Cl", "chlorinated", "chloro", "organochlorine", "MQN3", "MQN chlorine", "molecular quantum number 3", "third molecular quantum number"]
  examples:
    - how many Cl are in the formula
    - compounds that contain element 17, chlorine
    - which show a three-to-one M+2 isotope pattern
    - count the atoms of the period 3 element of group 17
    - how often does element seventeen (Z = 17) occur in it
    - the subscript on Cl in its molecular formula
    - Cl atoms of every kind, as in DDT, chloroform or PCBs
    - How many chlorine atoms does each compound contain?
    - chlorine atom
    - Cl atoms
  cost: 2

- name: bromine
  description: Number of bromine atoms.
  smarts: "[#35]"
  match: "[Br]"
  near_miss: C
  aliases: ["Br", "brominated", "bromo", "organobromine", "MQN4", "MQN bromine", "molecular quantum number 4", "fourth molecular quantum number"]
  examples:
    - how many Br are in the formula
    - compounds that contain element 35, bromine
    - which show a one-to-one M+2 isotope pattern
    - count the atoms of the period 4 element of group 17, a red-brown liquid
    - atoms with thirty-five protons in the nucleus, written Br
    - Br atoms per molecule, in any bonding or charge state
    - Br atoms of every kind, as in PBDE flame retardants or Tyrian purple
    - Which of these structures have bromine in them?
    - Br atoms
    - bromine atoms
  cost: 2

- name: iodine
  description: Number of iodine atoms.
  smarts: "[#53]"
  match: "[I]"
  near_miss: C
  aliases: ["I", "I atom", "iodinated", "iodo", "organoiodine", "MQN5", "MQN iodine", "molecular quantum number 5", "fifth molecular quantum number"]
  examples:
    - how many I are in the formula
    - compounds that contain element 53, iodine
    - which carry the heaviest common halogen
    - count the atoms of the period 5 element of group 17, with violet vapour
    - atoms with atomic number fifty-three, symbol I
    - the subscript on I in its molecular formula
    - iodo atoms of every kind, as in thyroxine, amiodarone or iohexol
    - How many iodine atoms does each compound contain?
    - iodine atoms
    - iodo substituents
  cost: 2

- name: sulfur
  description: Number of sulfur atoms.
  smarts: "[#16]"
  match: "[S]"
  near_miss: C
  aliases: ["S", "sulphur", "organosulfur", "sulfurated", "MQN6", "MQN sulfur", "molecular quantum number 6", "sixth molecular quantum number"]
  examples:
    - how many S are in the formula
    - compounds that contain element 16, sulfur
    - thio compounds of any kind
    - count the atoms of the period 3 chalcogen, the yellow element brimstone
    - how often does element sixteen (Z = 16) occur in it
    - S atoms per molecule, in any bonding or charge state
    - S atoms in any oxidation state, as in methionine, DMSO or penicillin
    - Which of these structures have sulfur in them?
    - number of sulfur atoms
    - S atoms
    - sulfur atoms
  cost: 2

- name: phosphorus
  description: Number of phosphorus atoms.
  smarts: "[#15]"
  match: "[P]"
  near_miss: C
  aliases: ["P", "MQN7", "MQN phosphorus", "molecular quantum number 7", "seventh molecular quantum number"]
  examples:
    - how many P are in the formula
    - compounds that contain element 15, phosphorus
    - which would give a 31P NMR signal
    - count the atoms of the period 3 pnictogen, in group 15
    - atoms with fifteen protons in the nucleus, written P
    - the subscript on P in its molecular formula
    - P atoms in any oxidation state, as in ATP, glyphosate or Wittig reagents
    - How many phosphorus atoms does each compound contain?
    - phosphorus atoms
  cost: 2

- name: boron
  description: Number of boron atoms.
  smarts: "[#5]"
  match: "[B]"
  near_miss: C
  aliases: ["B", "organoboron", "borylated"]
  examples:
    - how many B are in the formula
    - compounds that contain element 5, boron
    - which would give an 11B NMR signal
    - count the atoms of the metalloid at the top of group 13
    - atoms with atomic number five, symbol B
    - B atoms per molecule, in any bonding or charge state
    - B atoms in any form, as in bortezomib, tavaborole or carboranes
    - Which of these structures have boron in them?
    - B atoms
    - boron atoms
  cost: 2

- name: silicon
  description: Number of silicon atoms.
  smarts: "[#14]"
  match: "[Si]"
  near_miss: C
  aliases: ["Si", "organosilicon", "silylated"]
  examples:
    - how many Si are in the formula
    - compounds that contain element 14, silicon
    - silanes and silyl groups of any kind
    - count the atoms of the period 3 metalloid of group 14, found in quartz
    - how often does element fourteen (Z = 14) occur in it
    - the subscript on Si in its molecular formula
    - Si atoms in any form, as in TMS, silicones or sila-drugs
    - How many silicon atoms does each compound contain?
    - Si atoms
  cost: 2

- name: selenium
  description: Number of selenium atoms.
  smarts: "[#34]"
  match: "[Se]"
  near_miss: C
  aliases: ["Se", "organoselenium", "seleno"]
  examples:
    - how many Se are in the formula
    - compounds that contain element 34, selenium
    - selenides and related compounds
    - count the atoms of the period 4 chalcogen, in group 16
    - atoms with thirty-four protons in the nucleus, written Se
    - Se atoms per molecule, in any bonding or charge state
    - Se atoms in any form, as in ebselen or selenocysteine
    - Which of these structures have selenium in them?
    - Se-containing
    - selenium atoms
  cost: 2

- name: arsenic
  description: Number of arsenic atoms.
  smarts: "[#33]"
  match: "[As]"
  near_miss: C
  aliases: ["arsenical", "organoarsenic"]
  examples:
    - how many As are in the formula
    - compounds that contain element 33, arsenic
    - arsenicals of any kind
    - count the atoms of the poisonous period 4 metalloid of group 15
    - atoms with atomic number thirty-three, symbol As
    - the subscript on As in its molecular formula
    - arsenic centres as in Salvarsan, melarsoprol or cacodylic acid
    - How many arsenic atoms does each compound contain?
    - As atoms
  cost: 2

- name: lithium
  description: Number of lithium atoms.
  smarts: "[#3]"
  match: "[Li]"
  near_miss: C
  aliases: ["Li"]
  examples:
    - how many Li are in the formula
    - compounds that contain element 3, lithium
    - lithium salts
    - count the atoms of the lightest alkali metal
    - how often does element three (Z = 3) occur in it
    - Li atoms per molecule, in any bonding or charge state
    - Li in any form, as in BuLi, LDA or the carbonate for bipolar disorder
    - Which of these structures have lithium in them?
    - Li ions
  cost: 2

- name: sodium
  description: Number of sodium atoms.
  smarts: "[#11]"
  match: "[Na]"
  near_miss: C
  aliases: ["Na"]
  examples:
    - how many Na are in the formula
    - compounds that contain element 11, sodium
    - sodium salts
    - count the atoms of the period 3 alkali metal, with a yellow flame
    - atoms with eleven protons in the nucleus, written Na
    - the subscript on Na in its molecular formula
    - Na+ counter-ions, like the one in table salt or soaps
    - How many sodium atoms does each compound contain?
    - Na atom
  cost: 2

- name: potassium
  description: Number of potassium atoms.
  smarts: "[#19]"
  match: "[K]"
  near_miss: C
  aliases: ["K"]
  examples:
    - how many K are in the formula
    - compounds that contain element 19, potassium
    - potassium salts
    - count the atoms of the period 4 alkali metal, with a lilac flame
    - atoms with atomic number nineteen, symbol K
    - K atoms per molecule, in any bonding or charge state
    - K+ counter-ions, like the one in potash or KOtBu
    - Which of these structures have potassium in them?
    - K atoms
  cost: 2

- name: magnesium
  description: Number of magnesium atoms.
  smarts: "[#12]"
  match: "[Mg]"
  near_miss: C
  aliases: ["Mg atom"]
  examples:
    - how many Mg are in the formula
    - compounds that contain element 12, magnesium
    - magnesium salts
    - count the atoms of the period 3 alkaline earth metal
    - how often does element twelve (Z = 12) occur in it
    - the subscript on Mg in its molecular formula
    - the Mg centre of chlorophyll, Epsom salt or a Grignard reagent
    - How many magnesium atoms does each compound contain?
  cost: 2

- name: calcium
  description: Number of calcium atoms.
  smarts: "[#20]"
  match: "[Ca]"
  near_miss: C
  aliases: ["Ca"]
  examples:
    - how many Ca are in the formula
    - compounds that contain element 20, calcium
    - calcium salts
    - count the atoms of the period 4 alkaline earth metal
    - atoms with twenty protons in the nucleus, written Ca
    - Ca atoms per molecule, in any bonding or charge state
    - Ca2+ ions, like those of bone mineral, chalk or Lipitor
    - Which of these structures have calcium in them?
  cost: 2

- name: aluminium
  description: Number of aluminium atoms.
  smarts: "[#13]"
  match: "[Al]"
  near_miss: C
  aliases: ["aluminum"]
  examples:
    - how many Al are in the formula
    - compounds that contain element 13, aluminium
    - aluminium salts and complexes
    - count the atoms of the period 3 metal of group 13
    - atoms with atomic number thirteen, symbol Al
    - the subscript on Al in its molecular formula
    - Al centres as in alum, DIBAL or sucralfate
    - How many aluminium atoms does each compound contain?
    - Al atoms
  cost: 2

- name: iron
  description: Number of iron atoms.
  smarts: "[#26]"
  match: "[Fe]"
  near_miss: C
  aliases: ["Fe"]
  examples:
    - how many Fe are in the formula
    - compounds that contain element 26, iron
    - ferrous or ferric complexes
    - count the atoms of the first-row transition metal of group 8
    - how often does element twenty-six (Z = 26) occur in it
    - Fe atoms per molecule, in any bonding or charge state
    - the Fe centre of haem, ferrocene or nitroprusside
    - Which of these structures have iron in them?
    - Fe atoms
  cost: 2

- name: cobalt
  description: Number of cobalt atoms.
  smarts: "[#27]"
  match: "[Co]"
  near_miss: C
  aliases: ["Co atom"]
  examples:
    - how many Co are in the formula
    - compounds that contain element 27, cobalt
    - cobalamin-like complexes
    - count the atoms of the first-row transition metal of group 9
    - atoms with twenty-seven protons in the nucleus, written Co
    - the subscript on Co in its molecular formula
    - the metal at the centre of the corrin in vitamin B12
    - How many cobalt atoms does each compound contain?
  cost: 2

- name: copper
  description: Number of copper atoms.
  smarts: "[#29]"
  match: "[Cu]"
  near_miss: C
  aliases: ["Cu"]
  examples:
    - how many Cu are in the formula
    - compounds that contain element 29, copper
    - cupric or cuprous complexes
    - count the atoms of the reddish first-row coinage metal of group 11
    - atoms with atomic number twenty-nine, symbol Cu
    - Cu atoms per molecule, in any bonding or charge state
    - Cu centres as in Gilman cuprates or Fehling's solution
    - Which of these structures have copper in them?
    - Cu-bearing
  cost: 2

- name: zinc
  description: Number of zinc atoms.
  smarts: "[#30]"
  match: "[Zn]"
  near_miss: C
  aliases: ["Zn"]
  examples:
    - how many Zn are in the formula
    - compounds that contain element 30, zinc
    - zinc salts and complexes
    - count the atoms of the period 4 metal at the top of group 12
    - how often does element thirty (Z = 30) occur in it
    - the subscript on Zn in its molecular formula
    - Zn centres as in Negishi or Reformatsky reagents
    - How many zinc atoms does each compound contain?
    - Zn atoms
  cost: 2

- name: tin
  description: Number of tin atoms.
  smarts: "[#50]"
  match: "[Sn]"
  near_miss: C
  aliases: ["Sn", "organotin"]
  examples:
    - how many Sn are in the formula
    - compounds that contain element 50, tin
    - stannanes
    - count the atoms of the period 5 metal of group 14, stannum
    - atoms with fifty protons in the nucleus, written Sn
    - Sn atoms per molecule, in any bonding or charge state
    - Sn centres as in Stille reagents or tributylstannyl antifoulants
    - Which of these structures have tin in them?
    - Sn atoms
  cost: 2

- name: platinum
  description: Number of platinum atoms.
  smarts: "[#78]"
  match: "[Pt]"
  near_miss: C
  aliases: ["Pt"]
  examples:
    - how many Pt are in the formula
    - compounds that contain element 78, platinum
    - cisplatin-like complexes
    - count the atoms of the period 6 noble metal of group 10
    - atoms with atomic number seventy-eight, symbol Pt
    - the subscript on Pt in its molecular formula
    - the Pt centre of anticancer drugs like carboplatin and oxaliplatin
    - How many platinum atoms does each compound contain?
    - Pt atoms
  cost: 2

- name: gold
  description: Number of gold atoms.
  smarts: "[#79]"
  match: "[Au]"
  near_miss: C
  aliases: ["Au"]
  examples:
    - how many Au are in the formula
    - compounds that contain element 79, gold
    - auranofin-like complexes
    - count the atoms of the yellow period 6 coinage metal, aurum
    - how often does element seventy-nine (Z = 79) occur in it
    - Au atoms per molecule, in any bonding or charge state
    - Au centres as in aurothiomalate and other chrysotherapy drugs for arthritis
    - Which of these structures have gold in them?
    - Au atom
  cost: 2

- name: mercury
  description: Number of mercury atoms.
  smarts: "[#80]"
  match: "[Hg]"
  near_miss: C
  aliases: ["Hg", "organomercury"]
  examples:
    - how many Hg are in the formula
    - compounds that contain element 80, mercury
    - mercurials
    - count the atoms of the liquid group 12 metal, quicksilver
    - atoms with eighty protons in the nucleus, written Hg
    - the subscript on Hg in its molecular formula
    - Hg centres as in thimerosal, calomel or merbromin
    - How many mercury atoms does each compound contain?
    - Hg atoms
  cost: 2

- name: gadolinium
  description: Number of gadolinium atoms.
  smarts: "[#64]"
  match: "[Gd]"
  near_miss: C
  aliases: ["Gd"]
  examples:
    - how many Gd are in the formula
    - compounds that contain element 64, gadolinium
    - MRI contrast chelates
    - count the atoms of the lanthanide with a half-filled 4f shell and one 5d electron
    - atoms with atomic number sixty-four, symbol Gd
    - Gd atoms per molecule, in any bonding or charge state
    - the paramagnetic Gd3+ ion in Magnevist, Dotarem or gadobutrol
    - Which of these structures have gadolinium in them?
    - Gd atoms
  cost: 2

- name: halogen
  description: Number of fluorine, chlorine, bromine and iodine atoms.
  smarts: "[#9,#17,#35,#53]"
  match: CCl
  near_miss: CO
  aliases: ["fr_halogen", "halogenated", "halo", "organohalogen", "halide"]
  examples:
    - count F, Cl, Br and I together
    - compounds with any group 17 element
    - how many halo substituents of any kind
    - total atoms from group seventeen of the periodic table
    - add up fluoro, chloro, bromo and iodo atoms in one number
    - how many X atoms, where X is F, Cl, Br or I
    - all the halo atoms in a mixed compound like halothane, five in total
    - How many halogen atoms does each compound contain?
    - halogen atoms
    - F, Cl, Br and I atoms
    - F, Cl, Br or I atoms
  cost: 2

- name: metal
  description: Number of metal atoms, not metalloids such as boron, silicon or arsenic.
  smarts: "[!#0;!#1;!#2;!#5;!#6;!#7;!#8;!#9;!#10;!#14;!#15;!#16;!#17;!#18;!#32;!#33;!#34;!#35;!#36;!#51;!#52;!#53;!#54;!#85;!#86]"
  match: "[Na+]"
  near_miss: C[Si](C)(C)C
  aliases: ["metallic", "metal ion", "metallic element"]
  examples:
    - which hold sodium, iron, platinum or the like
    - inorganic cations and coordination centres
    - any alkali, alkaline earth or transition element
    - atoms of any metallic element, as an ion or covalently bound
    - count the s-block, d-block, f-block and post-transition metal centres
    - does it include any electropositive metallic element at all
    - organometallics and coordination compounds of any sort, from ferrocene to cisplatin
    - Which of these compounds contain a metal atom?
    - metal atom
    - atoms of metallic elements
  cost: 5

- name: deuterium
  description: Number of deuterium atoms.
  smarts: "[2#1]"
  match: "[2H]C"
  near_miss: C
  aliases: ["deuterated", "heavy hydrogen"]
  examples:
    - hydrogens swapped for their mass-two isotope
    - compounds built to exploit the kinetic isotope effect
    - how many D labels
    - hydrogen atoms whose nucleus holds one proton and one neutron
    - count the [2H] atoms, as in CD3 groups
    - positions where protium has been replaced by D
    - heavy-hydrogen drugs such as deutetrabenazine, or NMR solvents like DMSO-d6
    - How many deuterium atoms does each compound carry?
    - heavy hydrogens (2H)
    - heavy-hydrogen (2H) atoms
    - deuterium atoms
  cost: 2
