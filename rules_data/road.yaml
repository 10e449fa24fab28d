# The campaign of 1066. This file is laid over warband.yaml, whose rules are those of Fulford Gate
# and carry over to the later battles, but for what each of those scenarios sets itself. The second
# battle is `aftermath.scenario`.

road:
  last_battle: hastings  # The name of its scenario.
  titles: {fulford: Fulford Gate, bridge: Stamford Bridge, hastings: Hastings}
  stories:  # Told on the road to each.
    fulford: >-
      September 1066. Three men claim the crown. While King Harold watches the Channel, a north wind
      pins Duke William in port, and carries Harald Hardrada into the Humber. Only two young earls
      stand between him and York.
    bridge: York submits. But Harold has marched from London in four days, and nobody knows it.
    hastings: The wind has turned, and William is ashore in Sussex with his horses.

  # Ruling: the units, as [troop, men], that join each warband on its way south from the second battle.
  joiners:
    harald: [[hirdmen, 4], [bondi, 8]]
    tostig: [[hirdmen, 4], [bondi, 8]]
    harold: [[fyrd, 8]]
    gyrth: [[fyrd, 4]]
  duke_weary: 1  # Ruling: if the attacker holds the north, the duke has waited, and fever is in his camp.

  # Who is crowned. {attacker} and {defender} stand for the sides at the last battle.
  endings:
    defenders_crown: Harold has seen off both invaders, and England is his.
    attackers_crown: Hardrada has beaten both his rivals, and sits on Cnut's throne.
    dukes_crown: William is crowned at Christmas, and Hardrada's war has only helped him to it.
    dukes_revenge: William is crowned at Christmas. Harold's cause is lost, but he is avenged.
    no_crown: Night parts two broken armies, and England has no one king.
