# The four task-sized operations of the study, as named plans. The study lists none, so they are a reconstruction.

- name: tpsa_lipinski_filter
  description: Filter molecules by a limit on topological polar surface area together with a Lipinski rule-of-five score.
  plan: filter(tpsa < below and lipinski_score == score)
  parameters: {"below": "number", "score": "count"}
  aliases: ["TPSA and Lipinski filter"]
  examples:
    - screen on polarity and the rule of five together
    - keep orally plausible compounds by a PSA ceiling plus Ro5 criteria met
    - apply the combined polar area and Lipinski screen

- name: qed_filter
  description: Filter molecules by a minimum QED drug-likeness score.
  plan: filter(qed > above)
  parameters: {"above": "number"}
  aliases: ["QED screen"]
  examples:
    - run the drug-likeness screen with a cut-off
    - discard whatever falls short of a drug-likeness threshold
    - apply a minimum desirability cut to the set

- name: rank_by
  description: Rank molecules by one property, such as weight or logP, and return the top ones in descending order.
  plan: rank(property, desc, top=top)
  parameters: {"property": "value", "top": "count"}
  aliases: ["property ranking"]
  examples:
    - make a league table on one descriptor
    - sort the set on a property and keep the leaders
    - shortlist the top few by some value

- name: similarity_search
  description: Search for the molecules most similar in structure to a reference molecule, by fingerprint.
  plan: rank(similarity(to=to), desc, top=top, of=filter(not is(to)))
  parameters: {"to": "molecule", "top": "count"}
  aliases: ["nearest neighbour search"]
  examples:
    - retrieve the closest analogues of a lead
    - look up a hit's nearest neighbours in the set
    - shortlist the best look-alikes of a query compound
