format: 1
credit: Traduit par un modèle de langage, sans relecture humaine. (model-translated)
pack:
  name: First Contact
words:
  alive: vivant
  big: grand
  food: nourriture
  danger: danger
  round: rond
  solid: solide
  liquid: liquide
  sharp: acéré
  human: humain
  plant: plante
  tool: outil
  weapon: arme
  metal: métal
  beautiful: beau
  clothing: vêtement
  long: long
  lightweight: léger
  bright: brillant
  flying: volant
  valuable: précieux
  warm: chaud
  defence: défense
  knowledge: savoir
  fast: rapide
  power: pouvoir
objects:
  elephant: Éléphant
  key: Clé
  pyramid: Pyramide
  bee: Abeille
  pharaoh: Pharaon
  onion: Oignon
  hippo: Hippopotame
  shirt: Chemise
  horse: Cheval
  bowl: Bol
  sarcophagus: Sarcophage
  feather: Plume
  house: Maison en terre
  scorpion: Scorpion
  hammer: Marteau
  butterfly: Papillon
  chair: Chaise
  lightning: Éclair
  sphinx: Sphinx
  milk: Lait
  obelisk: Obélisque
  mouse: Souris
  reed-boat: Barque de roseaux
  ring: Bague
  chariot: Char
  grapes: Raisin
  temple: Temple
  needle: Aiguille
  fortress: Forteresse
  lotus: Lotus
  well: Puits
  falcon: Faucon
  river: Fleuve
  helmet: Casque
  desert: Désert
  flute: Flûte
  oven: Four
  fish: Poisson
  papyrus: Papyrus
  shield: Bouclier
  wheat: Blé
  mirror: Miroir
  queen: Reine
  rock: Rocher
  scribe: Scribe
  fire: Feu
  soldier: Soldat
  honey: Miel
  dancer: Danseuse
  axe: Hache
  farmer: Paysan
  comet: Comète
  mummy: Momie
  watermelon: Pastèque
  cobra: Cobra
  crown: Couronne
  scarab: Scarabée
  spear: Lance
  ibis: Ibis
  gold: Or
  throne: Trône
  egg: Œuf
  dress: Robe
  crocodile: Crocodile
  sandals: Sandales
  sun: Soleil
  necklace: Collier
  donkey: Âne
  armour: Armure
  rainbow: Arc-en-ciel
  sword: Épée
  duck: Canard
  sickle: Faucille
  moon: Lune
  fan: Éventail
  ox: Bœuf
  cloak: Cape
  gem: Gemme
  oil-lamp: Lampe à huile
  giraffe: Girafe
  torch: Torche
  turtle: Tortue
  harp: Harpe
  leopard: Léopard
  sundial: Cadran solaire
  monkey: Singe
  wine: Vin
  ladder: Échelle
  perfume: Parfum
  camel: Dromadaire
  map: Carte
  lion: Lion
  stone-tablet: Stèle
  cat: Chat
  soup: Soupe
  bow: Arc
  rope: Corde
  owl: Hibou
  vase: Vase
  dog: Chien
  scroll: Parchemin
  hedgehog: Hérisson
  scales: Balance
  ram: Bélier
  dagger: Poignard
  cucumber: Concombre
  star: Étoile
  meat: Viande
  boomerang: Boomerang
  bread: Pain
  whirlwind: Tornade
  palm: Palmier
  drum: Tambour
  log: Bûche
  baby: Bébé
  rain: Pluie
  saw: Scie
  olives: Olives
  basket: Panier
  bone: Os
strings:
  rules_name: Règles
  objects_name: Cartes Objet
  tasks_name: Cartes Mission
  languages_name: Plateaux Langue
  notes_name: Plateaux Notes
  choices_name: Plateaux Choix
  screens_name: Paravents
  writing_name: Ardoise
  stand_name: Porte-carte
  tokens_name: Jetons Faveur
  box_name: Étui
  note_pad_name: Feuilles de notes
  choice_pad_name: Feuilles de choix
  deal_name: Scénario
  slug_front: '{components}  ·  feuille {sheet} sur {sheets}, recto  ·  découper de ce côté  ·  graine {seed}'
  slug_back: '{components}  ·  feuille {sheet} sur {sheets}, verso'
  slug_blank: Feuille {sheet} sur {sheets}, verso  ·  vierge, pour ne pas décaler les pages suivantes
  language_number: Langue {language.id}
  negation_hint: Un trait au-dessus d’un symbole signifie « non ».
  notes_title: Plateau Notes
  notes_front: Recto
  notes_back: Verso {number}
  notes_sorted: A–Z
  notes_unknown: Symboles inconnus
  choices_title: Plateau Choix
  choices_far: Rangée du fond, côté aliens
  choices_near: Rangée proche, de votre côté
  writing_title: Ardoise
  writing_bottom: Ce bord en bas
  stand_title: Porte-carte
  stand_cut: Couper
  stand_steps: Coupez les deux fentes. Pliez sur les tirets, ouvrez en V et glissez la carte Mission dans les fentes.
  egyptians: Égyptiens
  aliens: Aliens
  cell_R: Souhait de Rouge
  cell_B: Souhait de Bleu
  cell_G: Souhait de Vert
  cell_X: Retard (2–3 joueurs)
  pad_name: Nom
  note_pad_title: Notes
  choice_pad_title: Choix
  choice_pad_hint: Une grille par essai. Orientez les flèches vers les aliens.
  box_line: |-
    2–7 joueurs
    dès 12 ans
  box_glue: Colle
  box_steps: Découpez sur les traits pleins. Rainez et pliez sur les tirets, collez la languette latérale et rentrez les deux rabats.
  layout_title: La table
  wishes_title: Les souhaits
  deal_public: Pour tous
  deal_secret: Réservé aux aliens
  deal_other: 'au dos : {object.other}'
  deal_table: '{table.aliens, plural, one {# alien} other {# aliens}}  ·  {table.egyptians, plural, one {# Égyptien} other {# Égyptiens}}  ·  face {table.side}  ·  graine {seed}'
  deal_layout_steps: |
    Disposez ces cartes comme indiqué, puis jouez normalement. L’autre face de chaque carte est nommée en petit.
  deal_card_foot: Ce bord vers vous
  deal_wishes_steps: |
    # Gardez cette feuille cachée
    La carte de gauche est conçue pour cette table. Découpez-la et placez-la sur le porte-carte, **bord marqué en bas**. Contrairement aux autres cartes Mission, il ne faut pas la tourner.

    L’image ci-dessus montre les mêmes souhaits sur les objets, vus de vos places.
  screen_silence: |
    # Rappel
    Ne prononcez jamais les **mots** et cachez vos plateaux.

    Un **trait au-dessus** d’un symbole signifie « non ».

    Recopiez les symboles inconnus sur la **rangée du bas** de votre plateau Notes.
  screen_egyptian_turn: |
    # 1 · Demander
    Chaque Égyptien, en sens horaire :

    1. **Pivotez 1–5 cartes** liées par un mot (2–4 en face B).
    2. Les aliens montrent le symbole du mot qu’ils ont compris.
    3. Chacun **le note** en secret. Redressez les cartes.

    # 2 · Choisir
    Pour Rouge, puis Bleu, puis Vert :

    1. Lisez les symboles de l’alien.
    2. **Cochez une case** du plateau Choix, bord bleu vers les aliens.
    3. Révélez ensemble. Tout souhait non exaucé de cet alien vous vaut un **jeton**.
  screen_egyptian_end: |
    # Fin de partie
    Un alien a **3 objets** (5 en face B). L’Égyptien qui a **le plus de jetons** gagne.

    # 2–3 joueurs
    Livrez **8 objets** avant d’épuiser les 9 jetons rouges.
  screen_alien_card: |
    # Carte Mission
    Sa **rangée du bas** est la rangée d’objets la plus proche de vous.

    Les cases de votre couleur sont vos **souhaits**.

    Ne prononcez jamais les **mots**, ne montrez rien du doigt.
  screen_alien_turn: |
    # 1 // Enseigner
    Pour chaque Égyptien, tour à tour :

    1. Il pivote **1–5 cartes** (2–4 en face B).
    2. Convenez en secret du **mot** qui les lie (un seul).
    3. Dessinez son **symbole** et montrez-le à tous.

    # 2 // Souhaiter
    Rouge, puis Bleu, puis Vert :

    1. Décrivez **un souhait** par des symboles au choix. Un trait dessus signifie « non ».
    2. Les Égyptiens cochent chacun une case et révèlent ensemble.
    3. **Tout** souhait non exaucé de votre couleur, s’il est coché : un jeton à chaque Égyptien qui l’a choisi, et un sur la carte.
  screen_alien_end: |
    # Fin de partie
    Le premier alien à avoir **3 objets** (5 en face B) gagne aussitôt.

    # 2–3 joueurs
    Jouez **Vert** en face B. Payez un jeton rouge par manche, et un de plus si une case noire est cochée.
  cover_title: Couverture, contenu et montage
  cover_line: 2–7 joueurs  ·  dès 12 ans  ·  jeu à imprimer
  cover_contents: Dans ce kit
  contents_objects: '{count, plural, one {carte Objet} other {cartes Objet}}'
  contents_tasks: '{count, plural, one {carte Mission} other {cartes Mission}}'
  contents_languages: '{count, plural, one {plateau Langue} other {plateaux Langue}}'
  contents_notes: '{count, plural, one {plateau Notes} other {plateaux Notes}}'
  contents_choices: '{count, plural, one {plateau Choix} other {plateaux Choix}}'
  contents_screens: '{count, plural, one {paravent} other {paravents}}'
  contents_writing: '{count, plural, one {ardoise} other {ardoises}}'
  contents_stand: '{count, plural, one {porte-carte} other {porte-cartes}}'
  contents_tokens: '{count, plural, one {jeton Faveur} other {jetons Faveur}}'
  cover_extras: |
    ## Prévoyez aussi
    Des ciseaux ou un massicot, un crayon et une gomme chacun. Si vous plastifiez les plateaux, prenez plutôt 5 feutres effaçables.
  cover_steps: |
    # Impression
    1. Choisissez **taille réelle** (100 %), jamais « ajuster à la page », et vérifiez la réglette ci-dessous.
  cover_duplex_long: |
    2. Imprimez tout en **recto verso**, retourné sur le **bord long**. Testez d’abord une feuille de cartes, à contre-jour.
  cover_duplex_short: |
    2. Imprimez tout en **recto verso**, retourné sur le **bord court**. Testez d’abord une feuille de cartes, à contre-jour.
  cover_manual_any: |
    2. Imprimez **fronts.pdf** au recto. Rechargez la pile et imprimez **backs.pdf**. Testez d’abord sur quelques feuilles ordinaires.
  cover_fold_any: |
    2. Imprimez en **recto seul**. Découpez chaque face avec son dos, pliez sur les tirets qui les séparent et **collez**.
  cover_single_any: |
    2. Imprimez en **recto seul**. Chaque face Objet, Langue ou Mission est alors une pièce à part : il y en a donc plus qu’indiqué ici.
  cover_cards_any: |
    2. Chaque page est une face, et chaque recto est suivi de son verso. Un **imprimeur** les impose et coupe au format fini (TrimBox).
  cover_assembly: |
    3. Du papier ordinaire suffit pour les règles. Pour le reste, prenez le **bristol** le plus épais qu’accepte l’imprimante, 200 g/m² ou plus.

    # Montage
    1. **Coupez côté recto**, de repère à repère. Une seule coupe sépare deux pièces ; de petites croix marquent les coins.
    2. Les **cartes** durent plus longtemps sous pochettes. Les objets mesurent {card.width} × {card.height} mm.
    3. Les **plateaux** s’utilisent tels quels au crayon. Pour les feutres effaçables, plastifiez l’ardoise et les plateaux Notes et Choix.
    4. **Paravents :** rainez les deux lignes de tirets et pliez les volets vers le côté du texte.
    5. **Porte-carte :** coupez les deux fentes, pliez sur les tirets et ouvrez en V. La carte Mission tient dans les deux fentes.
    6. **Jetons :** coupez la feuille en bandes, puis en carrés.

    Les **règles** suivent. Gardez l’aide de jeu sur la table.
  cover_ruler: Cette réglette doit mesurer 100 mm.
  cover_seed: Graine {seed}
  cover_seed_hint: Même graine et mêmes options, même kit.
  cover_credits: |
    **Kit non officiel.** First Contact est un jeu de Damir Khousnatdinov, édité par Cosmodrome Games et HUCH! en 2019. Ils n’ont aucun lien avec ce kit, qui ne reprend ni leurs textes ni leurs illustrations. Si vous l’aimez, achetez leur jeu.

    Créé avec xenodeck {version} (licence MIT) et ses propres dessins. Autres images : Twemoji, de Twitter, Inc. et d’autres contributeurs, CC BY 4.0 (creativecommons.org/licenses/by/4.0), avec ajout d’un contour. Polices : Alegreya Sans, Cinzel, Chakra Petch et FiraGO, SIL Open Font License.
  many_players: 4–7 joueurs
  few_players: 2–3 joueurs
  all_players: 2–7 joueurs
  setup_title: Règles du jeu
  rules_idea: |
    # Le principe
    Une soucoupe s’est posée au bord du Nil. Son équipage veut rapporter quelques souvenirs, et les Égyptiens l’aideraient volontiers, mais personne ne se comprend.

    Les Égyptiens désignent donc des objets pour apprendre l’écriture alien, symbole après symbole. Puis les aliens écrivent ce qu’ils veulent, pleins d’espoir.

    # Deux vainqueurs
    Le premier **alien** à recevoir 3 objets souhaités gagne dans son camp. L’**Égyptien** qui a alors le plus de jetons Faveur gagne dans le sien.

    **Il est interdit de prononcer les mots des plateaux.** Seuls parlent les cartes pivotées et les symboles écrits.
  example_egyptians: Côté des Égyptiens
  example_aliens: Côté des aliens
  example_setup: |
    **La carte Mission est un plan de la table,** vue par les aliens : sa rangée du bas est la plus proche d’eux. Ici, Rouge souhaite l’éléphant, la lune, le miel et le poignard. Personne ne veut des objets des cases vides.
  rules_setup: |
    # Mise en place
    1. Formez deux équipes, assises face à face : jusqu’à **3 aliens** et jusqu’à **4 Égyptiens**. L’idéal : 2 aliens et 2 ou 3 Égyptiens.
    2. Mélangez les cartes Objet et disposez-en **25 en grille de 5×5**, toutes droites.
    3. Les aliens partagent leur paravent, l’ardoise, les jetons et un **plateau Langue** tiré au hasard. Chacun prend une couleur ; à deux, ils jouent Rouge et Bleu.
    4. Ils piochent une **carte Mission** et la placent sur le porte-carte, derrière leur paravent, dans n’importe quel sens. La **face A**, la visite éclair, se gagne avec 3 objets. La **face B**, le long séjour, en demande 5.
    5. Chaque Égyptien prend un **paravent**, un **plateau Notes** et un **plateau Choix**, bord bleu vers les aliens. Les rectos des plateaux Notes sont identiques. Chaque verso a son propre ordre, pour que vos gestes ne trahissent rien.
    6. L’Égyptien qui parle le plus de langues commence.

    ## Premiers mots (facultatif)
    Avant de jouer, chaque Égyptien nomme un mot, dont les aliens montrent le symbole à tous. Faites-le à la première partie, et dès qu’il n’y a que deux Égyptiens.
  round_title: Jouer une manche
  rules_round: |
    # 1 · Les Égyptiens demandent
    En sens horaire, chaque Égyptien joue un tour :

    1. Pensez à un mot de votre plateau Notes. D’un quart de tour, **pivotez 1 à 5 cartes** (2 à 4 en face B) qui lui correspondent toutes.
    2. Les aliens conviennent en secret du mot que vous semblez viser. Ils dessinent son symbole sur l’ardoise et **le montrent à tous**.
    3. Chaque Égyptien **note le symbole** en secret, près du mot qu’il lui attribue. Redressez les cartes.

    Les aliens ont pu mal vous comprendre : soyez prêt à corriger vos notes. La rangée du bas du plateau Notes accueille les symboles encore inconnus.

    # 2 · Les aliens souhaitent
    Rouge, puis Bleu, puis Vert jouent un tour :

    1. Décrivez **un de vos souhaits** par un ou plusieurs symboles, enseignés ou non. Un **trait horizontal au-dessus** d’un symbole signifie « non ».
    2. Chaque Égyptien **coche une case** de son plateau Choix en secret. Tous révèlent ensemble.
    3. Donnez un **jeton** à chaque Égyptien qui a coché un de vos souhaits non exaucés, même un que vous n’avez pas décrit.
    4. Posez aussi un jeton sur chacune de ces cartes. Elle reste sur la table et l’objet est **livré**. Un tour peut en livrer plusieurs.

    Le souhait d’un autre alien, ou de personne, est sans effet.
  example_flying: volant
  example_not_flying: non volant
  example_alive: vivant
  example_big: grand
  example_sharp: acéré
  example_metal: métal
  example_clock: l’horloge
  example_round_1: Un Égyptien veut apprendre **volant** et pivote le hibou, l’abeille et le papillon.
  example_round_2: Les aliens en montrent le symbole. Plus tard, Rouge souhaite l’éléphant et écrit **vivant, grand, non volant**.
  example_round_3: 'Un Égyptien coche l’éléphant et gagne un jeton. Un autre coche le cheval, un souhait de Bleu : il ne gagne rien.'
  rules_end: |
    # Fin de partie
    La partie s’arrête **dès qu’un alien a 3 objets** (5 en face B). Il gagne, ainsi que l’Égyptien qui a le plus de jetons. Les Égyptiens à égalité ont une minute pour revoir leurs notes : celui qui a le plus de symboles corrects l’emporte. Si l’égalité persiste, ils partagent la victoire.

    ## Corrections (facultatif)
    Toutes les deux manches, les aliens examinent les plateaux Notes et effacent chaque erreur, ce qui facilite le jeu. Les Égyptiens à égalité partagent alors la victoire sans comparer leurs notes.
  few_title: Contre la montre
  rules_few: |
    # Mise en place
    Un joueur est l’**alien** ; l’autre ou les deux autres sont **Égyptiens**. Suivez les règles des deux pages précédentes, avec ces changements :

    - Utilisez la **face B** de la carte Mission. Les cases **vertes** sont les souhaits de l’alien. Les rouges et les bleues comptent comme vides.
    - L’alien aligne **9 jetons rouges** en guise d’horloge et marque les objets livrés avec des jetons **verts**.

    # Une manche
    1. **Payez un jeton rouge** de l’horloge.
    2. Chaque Égyptien pivote 2 à 4 cartes et se voit montrer un symbole.
    3. L’alien décrit un souhait et les Égyptiens cochent leur choix.
    4. Chaque fois qu’au moins un Égyptien coche une **case noire**, payez un jeton rouge **de plus**.

    ## Avec un Égyptien
    Vous avez **deux essais**, l’un après l’autre. Le second est annulé si le premier réussit. Vous pouvez aussi y renoncer, par crainte d’une case noire.

    ## Avec deux Égyptiens
    Chacun a un essai, et vous révélez ensemble. L’alien récompense une réussite par un jeton **bleu** ou, s’il n’y en a plus, par un rouge de la réserve.

    # Fin de partie
    La partie s’arrête quand **8 objets** sont livrés, ou quand il faut payer un jeton rouge et qu’**il n’en reste aucun**.
  example_few: |
    La première manche coûte un jeton rouge. L’alien souhaite le poignard et écrit **acéré, métal**. L’unique Égyptien tente la hache : case noire, un deuxième jeton rouge s’en va. Au second essai, il choisit le poignard, qui reçoit un jeton vert.
  score_title: À deux, le résultat est commun
  score_1: Dialogue de sourds
  score_2: Entente difficile
  score_3: Presque compris
  score_4: Entente parfaite
  rules_three: |
    Comptez les objets livrés. **À trois joueurs,** c’est l’Égyptien qui a le plus de jetons qui gagne.
  quick_title: Aide de jeu
  quick_rules: |
    # Mise en place
    - Jusqu’à **3 aliens** face à **4 Égyptiens** au plus.
    - Disposez **25 objets** en 5×5.
    - **Aliens :** paravent, ardoise, jetons, un plateau Langue et une carte Mission sur le porte-carte. Sa **rangée du bas** est la plus proche d’eux.
    - Chaque alien prend une **couleur**. À deux : Rouge et Bleu.
    - **Chaque Égyptien :** paravent, plateau Notes et plateau Choix, **bord bleu** vers les aliens.
    - L’Égyptien qui parle le plus de langues commence.

    # Les deux faces
    - **A, visite éclair :** pivotez 1–5 cartes ; victoire à 3 objets.
    - **B, long séjour :** pivotez 2–4 cartes ; victoire à 5 objets.

    # Toujours
    - **Ne prononcez jamais les mots.**
    - Plateaux et carte Mission restent derrière les paravents.
    - Un **trait au-dessus** d’un symbole signifie « non ».

    # 1 · Demandes
    Chaque Égyptien, en sens horaire :

    1. **Pivote des cartes** liées par un mot.
    2. Les aliens conviennent du mot et **montrent son symbole** à tous.
    3. Chacun le **note** en secret. Redressez les cartes.

    # 2 · Souhaits
    L’alien rouge, puis le bleu, puis le vert :

    1. **Décrit un souhait** par des symboles, enseignés ou non.
    2. Chaque Égyptien **coche une case** en secret. Révélez ensemble.
    3. **Tout souhait non exaucé de cet alien :** un jeton à chacun de ceux qui l’ont coché, et un sur la carte, qui est livrée et reste en place.
    4. **Toute autre case :** rien.

    # Fin de partie
    - Dès qu’un alien a **3 objets** (B : 5). Cet alien gagne.
    - L’Égyptien qui a **le plus de jetons** gagne aussi.
    - **Égalité :** une minute pour revoir ses notes, puis le plus de symboles corrects l’emporte. Sinon, victoire partagée.

    # Options
    - **Premiers mots :** avant de jouer, chaque Égyptien nomme un mot, dont tous voient le symbole.
    - **Corrections :** toutes les deux manches, les aliens effacent les erreurs. Égalité : victoire partagée.

    # 2–3 joueurs
    - Un alien, **face B**, cases **vertes**. Un jeton vert par objet livré.
    - **9 jetons rouges** servent d’horloge. Chaque manche en coûte un.
    - Une **case noire** cochée en coûte un de plus, même cochée par plusieurs.
    - **Un Égyptien :** deux essais successifs. Le second, facultatif, est annulé si le premier réussit.
    - **Deux Égyptiens :** un jeton bleu par réussite, puis des rouges de la réserve. Qui en a le plus gagne.
    - **Fin :** 8 objets, ou un jeton rouge est dû et il n’en reste aucun.
    - **Résultat à deux :** 0–3 dialogue de sourds, 4–5 entente difficile, 6–7 presque compris, 8 entente parfaite.
  calibration_name: Calibrage de l’imprimante
  calibration_print_long: |
    # Alignez vos versos
    1. Imprimez cette feuille en **recto verso** et en **taille réelle** (100 %), retournée sur le **bord long**. Utilisez du papier ordinaire et le bac qui sert aux cartes.
  calibration_print_short: |
    # Alignez vos versos
    1. Imprimez cette feuille en **recto verso** et en **taille réelle** (100 %), retournée sur le **bord court**. Utilisez du papier ordinaire et le bac qui sert aux cartes.
  calibration_read: |
    2. Tenez-la devant une fenêtre ou une lampe, **ce côté vers vous**.
    3. Un trait droit transparaît sur chacune des quatre échelles. Relevez, au dixième près, où il **croise la ligne oblique**. Attention au signe moins.
    4. Lancez la commande ci-dessous avec un nom pour votre imprimante, puis saisissez A, B, C et D.
  calibration_missed: |
    ## Si un trait sort de son échelle
    Le décalage de votre imprimante dépasse {range} mm. Réimprimez la feuille avec une correction approximative, comme l’explique le guide d’impression.
  calibration_back: Verso. Lisez la feuille de l’autre côté.
