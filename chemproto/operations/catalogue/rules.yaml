# Rule sets. A boolean is true when the molecule passes.

- name: lipinski
  description: "Passes all four of Lipinski's rules: MW ≤ 500, logP ≤ 5, donors ≤ 5, acceptors ≤ 10, with RDKit's donor and acceptor counts."
  function: .rules:lipinski
  returns: boolean
  aliases: ["drug-like", "druglike", "rule of five", "rule of 5", "Ro5", "Lipinski's rule", "Lipinski rule", "Lipinski's rule of five", "Lipinski rule of five", "Lipinski's rule of 5", "Lipinski rule of 5", "Lipinski criteria", "Lipinski filter", "Lipinski Ro5"]
  examples:
    - does it meet the classic four criteria for an oral drug
    - which compounds are compliant with the five-based oral guidelines
    - is it inside or beyond Ro5 space
    - is it within 500 daltons, logP 5, five donors and ten acceptors
    - "yes or no: are the weight, lipophilicity, donor and acceptor limits all met"
    - does it clear every one of the classic oral absorption cut-offs
    - the famous pass or fail oral drug test that aspirin passes and cyclosporin fails
    - Does this compound obey Lipinski's rule of five?
    - Ro5 pass
    - meet all four of Lipinski's criteria
    - rule-of-five compliant
    - lipinksi
    - rule of Lipinski
  stereo: ignored
  wildcards: undefined
  cost: 160

- name: lipinski_score
  description: How many of MW ≤ 500, logP ≤ 5, donors ≤ 5 and acceptors ≤ 10 hold, with RDKit's donor and acceptor counts.
  function: .rules:lipinski_score
  aliases: ["Ro5 score", "rule of five score", "rule of 5 score", "Lipinski criteria met", "Lipinski rules met", "Lipinski rules satisfied", "Lipinski rules passed"]
  high: ["good"]
  examples:
    - how many of the four oral criteria does it satisfy
    - marks out of four on the rule of five
    - tally of Ro5 conditions that hold
    - count how many of the weight, logP, donor and acceptor limits it meets
    - one point for each of the 500, 5, 5 and 10 cut-offs satisfied
    - number of classic oral absorption criteria fulfilled, from zero upwards
    - points earned on Lipinski's checklist, where aspirin gets full marks
    - What is the Lipinski score of each compound?
    - rule-of-five criteria met
    - Lipinski criteria are met
    - Lipinski's four conditions are satisfied
    - Lipinski criteria satisfied
    - Ro5 conditions
  stereo: ignored
  wildcards: undefined
  cost: 200

- name: lipinski_violations
  description: How many of MW ≤ 500, logP ≤ 5, donors ≤ 5 and acceptors ≤ 10 fail, with RDKit's donor and acceptor counts.
  function: .rules:lipinski_violations
  aliases: ["Ro5 violation", "rule of five violation", "rule of 5 violation", "Lipinski rule violation", "violation", "violations of Lipinski's rules", "violations of the rule of five", "Lipinski rules broken", "Lipinski breach"]
  low: ["good"]
  examples:
    - how many of the four oral criteria does it break
    - strikes against it on the rule of five
    - tally of Ro5 limits exceeded
    - count how many of the weight, logP, donor and acceptor limits it exceeds
    - one penalty for each of the 500, 5, 5 and 10 cut-offs overstepped
    - number of classic oral absorption criteria failed
    - Lipinski limits broken, several for cyclosporin and none for aspirin
    - How many Lipinski violations does each compound have?
    - Lipinski strike
    - Lipinski rules does it break
    - Lipinski's limits are exceeded
    - rules of Lipinski are broken
    - broken rule of five criterion
  stereo: ignored
  wildcards: undefined
  cost: 200

- name: lipinski_1997
  description: "Passes all four of Lipinski's rules with the 1997 counts: NH + OH ≤ 5 and N + O ≤ 10."
  function: .rules:lipinski_1997
  returns: boolean
  aliases: ["original Lipinski", "original Lipinski rule", "Lipinski's original rule", "original rule of five", "Lipinski's original counts", "original Lipinski counts", "1997 Lipinski", "Lipinski by the original counts", "Lipinski with the 1997 counts"]
  examples:
    - does it pass the rule of five with NH plus OH and N plus O counting
    - compliant with Ro5 exactly as first published
    - oral criteria met using the paper's own donor and acceptor sums
    - are all the oral limits met when acceptors mean every N and O
    - pass or fail on Ro5 taking donors as NH and OH hydrogens
    - does it fully comply under the literal 1997 definitions of donors and acceptors
    - yes or no by the rule as Lipinski, Lombardo, Dominy and Feeney originally wrote it
    - Does it pass the original 1997 version of Lipinski's rule?
    - rule of five as originally published, with N+O acceptors
  stereo: ignored
  wildcards: undefined
  cost: 140

- name: lipinski_1997_score
  description: "How many of Lipinski's four rules hold with the 1997 counts: NH + OH ≤ 5 and N + O ≤ 10."
  function: .rules:lipinski_1997_score
  aliases: ["original Lipinski score", "1997 Lipinski score", "Lipinski score by the original counts", "Lipinski score by Lipinski's original counts"]
  high: ["good"]
  examples:
    - marks out of four with NH plus OH and N plus O counting
    - how many criteria hold under Ro5 as first published
    - tally of conditions met using the paper's own donor and acceptor sums
    - number of oral limits satisfied when acceptors mean every N and O
    - points earned on Ro5 taking donors as NH and OH hydrogens
    - count the criteria fulfilled under the literal 1997 definitions
    - how many conditions are met as Lipinski, Lombardo, Dominy and Feeney originally wrote them
    - What is its Lipinski score using the original 1997 counts?
    - the original rule-of-five conditions hold, using NH+OH and N+O counts
  stereo: ignored
  wildcards: undefined
  cost: 180

- name: lipinski_1997_violations
  description: "How many of Lipinski's four rules fail with the 1997 counts: NH + OH ≤ 5 and N + O ≤ 10."
  function: .rules:lipinski_1997_violations
  aliases: ["original Lipinski violation", "1997 Lipinski violation", "Lipinski violations by Lipinski's original counts", "Lipinski violations by the original counts", "violations by Lipinski's original counts", "Lipinski violations with the 1997 counts"]
  low: ["good"]
  examples:
    - how many limits are broken with NH plus OH and N plus O counting
    - strikes under Ro5 as first published
    - tally of breaches using the paper's own donor and acceptor sums
    - number of oral limits exceeded when acceptors mean every N and O
    - breaches of Ro5 taking donors as NH and OH hydrogens
    - count the criteria failed under the literal 1997 definitions
    - how many conditions are broken as Lipinski, Lombardo, Dominy and Feeney originally wrote them
    - How many Lipinski violations does it have by the original 1997 counts?
    - rule-of-five failures under the original atom-count definitions
    - rule-of-five failures by the original NH+OH and N+O counts
  stereo: ignored
  wildcards: undefined
  cost: 180

- name: veber
  description: "Passes Veber's rules: rotatable bonds ≤ 10 and TPSA ≤ 140."
  function: .rules:veber
  returns: boolean
  aliases: ["Veber's rule", "Veber rule", "Veber criteria", "Veber filter"]
  examples:
    - does it meet the flexibility and polarity limits for oral bioavailability
    - the two-part rat bioavailability rule on rotors and PSA
    - ten rotors and 140 square angstroms at most
    - does it pass the paired test of molecular flexibility and polar surface
    - the oral rule capping rotors at 10 and polar area at 140
    - the bioavailability guideline that ignores weight and looks at torsions and PSA
    - the 2002 criteria derived from oral dosing of drug candidates in rats
    - Which of these compounds satisfy Veber's rules?
    - Veber's flexibility and polar surface criteria
    - Veber's criteria
  stereo: ignored
  wildcards: undefined
  cost: 43

- name: ghose
  description: "Passes the Ghose filter: MW 160–480, logP −0.4 to 5.6, molar refractivity 40–130 and 20–70 atoms with hydrogens."
  function: .rules:ghose
  returns: boolean
  aliases: ["Ghose filter", "Ghose rule", "Ghose's rule", "Ghose criteria"]
  examples:
    - inside the qualifying ranges for weight, logP, refractivity and atom count
    - the drug-likeness filter that includes molar refractivity
    - does it fit the ranges drawn from the CMC database
    - the filter with weight 160 to 480 and refractivity 40 to 130
    - does it pass the four-window test that requires 20 to 70 atoms
    - drug-like by lower and upper bounds on mass, logP, MR and size
    - the Amgen qualifying ranges derived from the Comprehensive Medicinal Chemistry drugs
    - Which of these compounds pass the Ghose filter?
    - Ghose's qualifying ranges for weight, logP, refractivity and atom count
    - Ghose's drug-like ranges
  stereo: ignored
  wildcards: undefined
  cost: 100

- name: egan
  description: "Passes the Egan filter: TPSA ≤ 131.6 and logP ≤ 5.88."
  function: .rules:egan
  returns: boolean
  aliases: ["Egan filter", "Egan rule", "Egan's rule", "Egan criteria", "Egan egg"]
  examples:
    - inside the absorption egg of PSA against logP
    - the passive intestinal absorption filter
    - does it meet the Pharmacopeia limits on polarity and lipophilicity
    - the rule capping polar surface at 131.6 and logP at 5.88
    - does it fall within the ellipse of well-absorbed compounds
    - predicted to cross the gut wall by the two-parameter PSA and AlogP model
    - the egg-shaped human absorption boundary published by Egan, Merz and Baldwin
    - Which of these compounds pass the Egan filter?
    - Egan's polar surface and lipophilicity limits
    - Egan's criteria
    - Egan's limits on polar surface area and logP
  stereo: ignored
  wildcards: undefined
  cost: 130

- name: rule_of_three
  description: "Passes Congreve's rule of three: MW < 300, logP ≤ 3, donors ≤ 3 and acceptors ≤ 3."
  function: .rules:rule_of_three
  returns: boolean
  aliases: ["rule of 3", "Ro3", "fragment-like", "fragment-likeness", "Congreve's rule", "Astex rule of three"]
  examples:
    - is it suitable for a fragment screening library
    - does it meet the Astex criteria for fragments
    - which compounds qualify for fragment-based discovery
    - under 300 daltons with logP, donors and acceptors each at most three
    - is it small and simple enough to count as a screening fragment
    - the guideline in which every limit is 3 or 300
    - fit for an FBDD library for crystal soaking, by the Astex guideline
    - Which of these compounds obey the rule of three?
    - rule-of-three compliant
    - Congreve's criteria for fragment libraries
  stereo: ignored
  wildcards: undefined
  cost: 36

- name: lead_like
  description: "Is lead-like: MW 250–350, logP ≤ 3.5 and rotatable bonds ≤ 7."
  function: .rules:lead_like
  returns: boolean
  aliases: ["leadlike", "lead-likeness", "leadlikeness", "lead-like filter", "lead-like rule", "lead-like criteria", "Teague's rule"]
  examples:
    - is it a good starting point for optimisation
    - does it leave room to grow in weight and logP
    - which compounds meet Teague's criteria for leads
    - the filter with weight 250 to 350, logP up to 3.5 and seven rotors
    - is it modest enough in size and greasiness to be elaborated into a drug
    - does it sit in the property window wanted for hit-to-lead work
    - the AstraZeneca criteria of Teague and Oprea for library starting points
    - Which of these compounds count as lead-like?
    - fall in lead-likeness space
    - criteria for lead likeness
  stereo: ignored
  wildcards: undefined
  cost: 59

- name: gsk_rule
  description: "Passes the GSK 4/400 rule: MW ≤ 400 and logP ≤ 4."
  function: .rules:gsk_rule
  returns: boolean
  aliases: ["GSK 4/400", "GSK 4/400 rule", "4/400 rule", "GSK filter", "Gleeson's rule"]
  examples:
    - does it meet Gleeson's ADMET rule of thumb
    - within the GlaxoSmithKline limits on weight and lipophilicity
    - the four and four hundred guideline
    - the guideline capping weight at 400 and logP at 4
    - does it pass the two-limit ADMET test on size and lipophilicity
    - within both four hundred daltons and a logP of four
    - Gleeson's 2008 Glaxo guideline for a favourable ADMET profile
    - Which of these compounds pass the GSK 4/400 rule?
    - GSK's weight and lipophilicity guideline
    - 4/400
    - GSK's size and lipophilicity guideline
  stereo: ignored
  wildcards: undefined
  cost: 81

- name: pfizer_rule
  description: "Passes the Pfizer 3/75 rule: not both logP > 3 and TPSA < 75."
  function: .rules:pfizer_rule
  returns: boolean
  aliases: ["Pfizer 3/75", "Pfizer 3/75 rule", "3/75 rule"]
  examples:
    - is it clear of the greasy, low-polarity toxicity zone
    - does it meet Hughes's in vivo toxicity guideline
    - the three and seventy-five guideline
    - does it avoid combining logP over 3 with polar surface below 75
    - outside the lipophilic, low-PSA corner associated with toxic findings
    - passes the safety guideline pairing logP three with PSA seventy-five
    - low risk by Hughes's 2008 analysis of Pfizer animal tolerability studies
    - Which of these compounds pass the Pfizer 3/75 rule?
    - Pfizer's rule on high logP with low polar surface
    - 3/75
  stereo: ignored
  wildcards: undefined
  cost: 60
