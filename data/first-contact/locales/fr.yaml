format: 1
credit: "Traduit par un modèle de langage, sans relecture humaine. (model-translated)"

pack:
  name: "First Contact"

words:
  alive: "vivant"
  big: "grand"
  food: "nourriture"
  danger: "danger"
  round: "rond"
  solid: "solide"
  liquid: "liquide"
  sharp: "acéré"
  human: "humain"
  plant: "plante"
  tool: "outil"
  weapon: "arme"
  metal: "métal"
  beautiful: "beau"
  clothing: "vêtement"
  long: "long"
  lightweight: "léger"
  bright: "brillant"
  flying: "volant"
  valuable: "précieux"
  warm: "chaud"
  defence: "défense"
  knowledge: "savoir"
  fast: "rapide"
  power: "pouvoir"

objects:
  elephant: "Éléphant"
  ox: "Bœuf"
  key: "Clé"
  ring: "Bague"
  pyramid: "Pyramide"
  sarcophagus: "Sarcophage"
  bee: "Abeille"
  falcon: "Faucon"
  pharaoh: "Pharaon"
  farmer: "Paysan"
  hippo: "Hippopotame"
  lion: "Lion"
  shirt: "Chemise"
  gloves: "Gants"
  horse: "Cheval"
  giraffe: "Girafe"
  bowl: "Bol"
  well: "Puits"
  house: "Maison en terre"
  wall: "Muraille"
  scorpion: "Scorpion"
  pufferfish: "Poisson-globe"
  hammer: "Marteau"
  sundial: "Cadran solaire"
  butterfly: "Papillon"
  duck: "Canard"
  chair: "Chaise"
  boomerang: "Boomerang"
  lightning: "Éclair"
  desert: "Désert"
  sphinx: "Sphinx"
  stone-tablet: "Stèle"
  obelisk: "Obélisque"
  cloud: "Nuage"
  mouse: "Souris"
  cat: "Chat"
  reed-boat: "Barque de roseaux"
  river: "Fleuve"
  chariot: "Char"
  grapes: "Raisin"
  temple: "Temple"
  vase: "Vase"
  needle: "Aiguille"
  saw: "Scie"
  fortress: "Forteresse"
  shield: "Bouclier"
  lotus: "Lotus"
  leaves: "Feuilles mortes"
  flute: "Flûte"
  reed-pen: "Calame"
  oven: "Four"
  oil-lamp: "Lampe à huile"
  fish: "Poisson"
  meat: "Viande"
  papyrus: "Papyrus"
  palm: "Palmier"
  wheat: "Blé"
  cucumber: "Concombre"
  mirror: "Miroir"
  pearl: "Perle"
  queen: "Reine"
  throne: "Trône"
  scribe: "Scribe"
  mummy: "Momie"
  fire: "Feu"
  torch: "Torche"
  soldier: "Soldat"
  dancer: "Danseuse"
  honey: "Miel"
  rain: "Pluie"
  axe: "Hache"
  arrow: "Flèche"
  comet: "Comète"
  whirlwind: "Tornade"
  watermelon: "Pastèque"
  egg: "Œuf"
  cobra: "Cobra"
  crocodile: "Crocodile"
  crown: "Couronne"
  gold: "Or"
  scarab: "Scarabée"
  worm: "Ver de terre"
  spear: "Lance"
  sword: "Épée"
  dress: "Robe"
  fan: "Éventail"
  sun: "Soleil"
  drum: "Tambour"
  necklace: "Collier"
  gem: "Gemme"
  armour: "Armure"
  amulet: "Amulette"
  rainbow: "Arc-en-ciel"
  moon: "Lune"
  cloak: "Cape"
  belt: "Ceinture"
  turtle: "Tortue"
  hedgehog: "Hérisson"
  leopard: "Léopard"
  dog: "Chien"
  ladder: "Échelle"
  rope: "Corde"
  perfume: "Parfum"
  drop: "Goutte d’eau"
  map: "Carte géographique"
  basket: "Panier"
  soup: "Soupe"
  wave: "Grande vague"
  bow: "Arc"
  poison: "Poison"
  owl: "Hibou"
  flamingo: "Flamant rose"
  scales: "Balance"
  cauldron: "Chaudron"
  dagger: "Poignard"
  mace: "Massue"
  log: "Bûche"
  rose: "Rose"
  chain: "Chaîne"
  sceptre: "Sceptre"

strings:
  rules_name: "Règles"
  slug_front: "{components}  ·  feuille {sheet} sur {sheets}, recto  ·  découper de ce côté  ·  graine {seed}"
  slug_back: "{components}  ·  feuille {sheet} sur {sheets}, verso"
  slug_blank: "Feuille {sheet} sur {sheets}, verso  ·  vierge, pour ne pas décaler les pages suivantes"
  cover_title: "Couverture, contenu et montage"
  cover_contents: "Dans ce kit"
  cover_steps: "# Impression\n1. Choisissez **taille réelle** (100 %), jamais « ajuster à la page », et vérifiez la réglette ci-dessous."
  cover_duplex_long: "2. Imprimez tout en **recto verso**, avec retournement sur le **bord long**. Testez d’abord une feuille de cartes et regardez-la par transparence."
  cover_duplex_short: "2. Imprimez tout en **recto verso**, avec retournement sur le **bord court**. Testez d’abord une feuille de cartes et regardez-la par transparence."
  cover_manual_any: "2. Imprimez **fronts.pdf** au recto. Rechargez la pile et imprimez **backs.pdf**. Testez d’abord sur quelques feuilles ordinaires."
  cover_fold_any: "2. Imprimez en **recto seul**. Découpez chaque face avec son dos, pliez sur les tirets qui les séparent et **collez**."
  cover_cards_any: "2. Chaque page est une face, et chaque recto est suivi de son verso. Un **imprimeur** en fait l’imposition et coupe au format fini (TrimBox)."
  cover_ruler: "Cette réglette doit mesurer 100 mm."
  cover_seed: "Graine {seed}"
  cover_seed_hint: "Même graine et mêmes options, même kit."
  quick_title: "Aide de jeu"
  calibration_name: "Calibrage de l’imprimante"
  calibration_print_long: "# Alignez vos versos\n1. Imprimez cette feuille en **recto verso** et en **taille réelle** (100 %), avec retournement sur le **bord long**. Utilisez du papier ordinaire et le bac qui sert aux cartes."
  calibration_print_short: "# Alignez vos versos\n1. Imprimez cette feuille en **recto verso** et en **taille réelle** (100 %), avec retournement sur le **bord court**. Utilisez du papier ordinaire et le bac qui sert aux cartes."
  calibration_read: |
    2. Tenez-la devant une fenêtre ou une lampe, **ce côté vers vous**.
    3. Un trait droit transparaît sur chacune des quatre échelles. Relevez, au dixième près, où il **croise la ligne oblique**. Attention au signe moins.
    4. Lancez la commande ci-dessous avec un nom pour votre imprimante, puis saisissez A, B, C et D.
  calibration_read_for_studio: |
    2. Tenez-la devant une fenêtre ou une lampe, **ce côté vers vous**.
    3. Un trait droit transparaît sur chacune des quatre échelles. Relevez, au dixième près, où il **croise la ligne oblique**. Attention au signe moins.
    4. Revenez au navigateur, puis saisissez A, B, C et D.
  calibration_missed: "## Si un trait sort de son échelle\nLe décalage de votre imprimante dépasse {range} mm. Réimprimez la feuille avec une correction approximative, comme l’explique le guide d’impression."
  calibration_back: "Verso. Lisez la feuille de l’autre côté."
  objects_name: "Cartes Objet"
  tasks_name: "Cartes Mission"
  languages_name: "Plateaux Langue"
  notes_name: "Plateaux Notes"
  choices_name: "Plateaux Choix"
  screens_name: "Paravents"
  writing_name: "Ardoise"
  wish_board_name: "Plateau Souhait"
  stand_name: "Porte-carte"
  tokens_name: "Jetons Faveur"
  box_name: "Étui"
  note_pad_name: "Feuilles de notes"
  choice_pad_name: "Feuilles de choix"
  deal_name: "Scénario"
  language_number: "Langue {language.id}"
  negation_hint: "Un trait au-dessus d’un symbole signifie « non »."
  notes_title: "Plateau Notes"
  notes_front: "Recto"
  notes_back: "Verso {number}"
  notes_sorted: "A–Z"
  notes_unknown: "Symboles inconnus"
  choices_title: "Plateau Choix"
  choices_far: "Rangée du fond, côté {team.aliens}"
  choices_near: "Première rangée, de votre côté"
  writing_title: "Ardoise"
  writing_bottom: "Ce bord en bas"
  wish_board_title: "Plateau Souhait"
  stand_title: "Porte-carte"
  stand_cut: "Couper"
  stand_steps: "Incisez les deux fentes. Pliez sur les tirets, ouvrez en V et glissez la carte Mission dans les fentes."
  egyptians: "{team.Humans}"
  aliens: "{team.Aliens}"
  cell_R: "Souhait de Rouge"
  cell_B: "Souhait de Bleu"
  cell_G: "Souhait de Vert"
  cell_X: "Perte de temps (2–3 joueurs)"
  pad_name: "Nom"
  note_pad_title: "Notes"
  choice_pad_title: "Choix"
  choice_pad_hint: "Une grille par essai. Orientez les flèches vers les {team.aliens}."
  box_line: |
    2–7 joueurs
    dès 12 ans
  box_table_line: "Pour {table.players} joueurs\ndès 12 ans"
  box_count: "{count, plural, one {# carte} other {# cartes}}"
  box_glue: "Coller"
  box_steps: "Découpez sur les traits pleins. Marquez les plis sur les tirets, pliez, collez la languette latérale et rentrez les deux rabats."
  layout_title: "La table"
  wishes_title: "Les souhaits"
  deal_public: "Pour tous"
  deal_secret: "Réservé aux {team.aliens}"
  deal_other: "au dos : {object.other}"
  deal_table: "{table.aliens, plural, one {# {team.alien}} other {# {team.aliens}}}  ·  {table.egyptians, plural, one {# {team.human}} other {# {team.humans}}}  ·  face {table.side}  ·  graine {seed}"
  deal_layout_steps: "Disposez ces cartes comme indiqué, puis jouez normalement. L’autre face de chaque carte est indiquée en petits caractères."
  deal_card_foot: "Ce bord vers vous"
  deal_wishes_steps: |
    # Gardez cette feuille cachée
    La carte de gauche est conçue pour cette table. Découpez-la et placez-la sur le porte-carte, **bord marqué en bas**. Contrairement aux autres cartes Mission, il ne faut pas la tourner.

    L’image ci-dessus montre les mêmes souhaits sur les objets, vus de vos places.
  screen_silence: "# Rappel\nNe prononcez jamais les **mots** et cachez vos plateaux.\n\nUn **trait au-dessus** d’un symbole signifie « non ».\n\nRecopiez les symboles inconnus sur la **rangée du bas** de votre plateau Notes."
  screen_egyptian_turn: "# 1 · Interroger\nChaque {team.human}, dans le sens horaire :\n\n1. **Tournez 1–5 cartes** ayant un mot en commun (2–4 en face B).\n2. Les {team.aliens} montrent le symbole du mot qu’{team.alien:ils|elles} ont compris.\n3. Chacun **le note** en secret. Redressez les cartes.\n\n# 2 · Choisir\nPour Rouge, puis Bleu, puis Vert :\n\n1. Lisez les symboles {team.alien:du|de la} {team.alien}.\n2. **Cochez une case** du plateau Choix, bord bleu vers les {team.aliens}.\n3. Révélez vos choix ensemble. Avoir coché un souhait non exaucé de {team.alien:ce|cette} {team.alien} vous vaut un **jeton**."
  screen_egyptian_end: "# Fin de partie\n{team.alien:Un|Une} {team.alien} a **3 objets** (5 en face B). {team.human:Le|La} {team.human} qui a **le plus de jetons** gagne.\n\n# 2–3 joueurs\nLivrez **8 objets** avant d’épuiser les 9 jetons rouges."
  screen_alien_card: |
    # Carte Mission
    Sa **rangée du bas** est la rangée d’objets la plus proche de vous.

    Les cases de votre couleur sont vos **souhaits**.

    Ne prononcez jamais les **mots**, ne montrez rien du doigt.
  screen_alien_turn: "# 1 // Enseigner\nPour chaque {team.human}, tour à tour :\n\n1. {team.human:Il|Elle} tourne **1–5 cartes** (2–4 en face B).\n2. Convenez en secret du **mot unique** qu’elles ont en commun.\n3. Dessinez son **symbole** et montrez-le à tous.\n\n# 2 // Souhaiter\nRouge, puis Bleu, puis Vert :\n\n1. Décrivez **un souhait** par des symboles au choix. Un trait au-dessus signifie « non ».\n2. Les {team.humans} cochent chacun une case et les révèlent ensemble.\n3. **Tout** souhait non exaucé de votre couleur, s’il est coché : un jeton à chaque {team.human} qui l’a choisi, et un sur la carte."
  screen_alien_end: "# Fin de partie\n{team.alien:Le premier|La première} {team.alien} à avoir **3 objets** (5 en face B) gagne aussitôt.\n\n# 2–3 joueurs\nJouez **Vert** en face B. Payez un jeton rouge par manche, et un de plus si une case noire est cochée."
  cover_line: "2–7 joueurs  ·  dès 12 ans  ·  jeu à imprimer"
  cover_table_line: "Pour {table.players} joueurs  ·  dès 12 ans  ·  jeu à imprimer"
  contents_objects: "{count, plural, one {carte Objet} other {cartes Objet}}"
  contents_tasks: "{count, plural, one {carte Mission} other {cartes Mission}}"
  contents_languages: "{count, plural, one {plateau Langue} other {plateaux Langue}}"
  contents_notes: "{count, plural, one {plateau Notes} other {plateaux Notes}}"
  contents_choices: "{count, plural, one {plateau Choix} other {plateaux Choix}}"
  contents_screens: "{count, plural, one {paravent} other {paravents}}"
  contents_writing: "{count, plural, one {ardoise} other {ardoises}}"
  contents_wish_board: "{count, plural, one {plateau Souhait} other {plateaux Souhait}}"
  contents_stand: "{count, plural, one {porte-carte} other {porte-cartes}}"
  contents_rules: "{count, plural, one {livret de règles} other {livrets de règles}}"
  contents_box: "{count, plural, one {étui} other {étuis}}"
  contents_note_pad: "{count, plural, one {feuille de notes} other {feuilles de notes}}"
  contents_choice_pad: "{count, plural, one {feuille de choix} other {feuilles de choix}}"
  contents_tokens: "{count, plural, one {jeton Faveur} other {jetons Faveur}}"
  cover_extras: |
    ## Prévoyez aussi
    Des ciseaux ou un massicot, un crayon et une gomme chacun. Si vous plastifiez les plateaux, prenez plutôt 5 feutres effaçables.
  cover_table_extras: "## Prévoyez aussi\nUne table de **{space.length} × {space.depth} cm**, des ciseaux, un crayon et une gomme chacun. Sur des plateaux plastifiés, des feutres effaçables."
  cover_cut_edges: "**Coupez côté recto**, le long des bords de chaque pièce."
  cover_glue_apart: "Une pièce trop grande pour être pliée est imprimée en **deux faces**. Collez-les dos à dos."
  cover_screens_single: "**Paravents :** marquez les plis entre les petits repères des bords longs et rabattez les volets vers le côté non imprimé."
  cover_cut_order: "**Coupez côté recto**, de repère à repère. Une seule coupe sépare deux pièces. **Commencez par celles qui ne traversent aucune pièce.**"
  cover_screens_slotted: "**Paravents :** évidez les traits épais et emboîtez deux volets sur chaque façade, à angle droit, images à l’extérieur. Ouvrez grand ceux des {team.aliens}, presque dans l’axe de la façade."
  cover_stand: "**Porte-carte :** incisez les deux fentes et pliez-le à **angle droit**, comme le coin d’une carte. La carte Mission se glisse dans les deux fentes."
  cover_single_any: "2. Imprimez en **recto seul**. Chaque face Objet, Langue ou Mission est alors une pièce à part : il y en a donc plus qu’indiqué ici."
  cover_assembly: "3. Du papier ordinaire suffit pour les règles. Pour le reste, prenez le **bristol** le plus épais qu’accepte l’imprimante, 200 g/m² ou plus.\n\n# Montage\n1. **Coupez côté recto**, de repère à repère. Une seule coupe sépare deux pièces ; de petites croix marquent les coins.\n2. Les **cartes** durent plus longtemps dans des protège-cartes. Les cartes Objet mesurent {card.width} × {card.height} mm.\n3. Les **plateaux** s’utilisent tels quels au crayon. Pour les feutres effaçables, plastifiez l’ardoise et les plateaux Notes et Choix.\n4. **Paravents :** marquez les deux plis sur les tirets et rabattez les volets vers le côté du texte.\n5. **Porte-carte :** incisez les deux fentes, pliez sur les tirets et ouvrez en V. La carte Mission tient dans les deux fentes.\n6. **Jetons :** coupez la feuille en bandes, puis en carrés.\n\nLes **règles** suivent. Gardez l’aide de jeu sur la table."
  cover_credits: "**Kit non officiel.** First Contact est un jeu de Damir Khousnatdinov, édité par Cosmodrome Games et HUCH! en 2019. Ils n’ont aucun lien avec ce kit, qui ne reprend ni leurs textes ni leurs illustrations. Si ce kit vous plaît, achetez leur jeu.\n\nCréé avec xenodeck {version} (licence MIT) et ses propres dessins. Autres images : Twemoji, de Twitter, Inc. et d’autres contributeurs, CC BY 4.0 (creativecommons.org/licenses/by/4.0), avec ajout d’un contour. Polices : Alegreya Sans, Cinzel, Chakra Petch et FiraGO, SIL Open Font License."
  many_players: "4–7 joueurs"
  few_players: "2–3 joueurs"
  all_players: "2–7 joueurs"
  setup_title: "Règles du jeu"
  rules_idea: |
    # Le principe
    Une soucoupe volante s’est posée au bord du Nil. Son équipage veut rapporter quelques souvenirs, et les {team.humans} l’aideraient volontiers, mais ils ne se comprennent pas.

    Les {team.humans} désignent donc des objets pour apprendre l’écriture des {team.aliens}, symbole après symbole. Puis les {team.aliens} écrivent ce qu’{team.alien:ils|elles} veulent, {team.alien:pleins|pleines} d’espoir.

    # Deux vainqueurs
    {team.alien:Le premier|La première} **{team.alien}** à recevoir 3 objets souhaités gagne dans son camp. {team.human:Le|La} **{team.human}** qui a alors le plus de jetons Faveur gagne dans le sien.

    **Il est interdit de prononcer les mots des plateaux.** On ne communique qu’en tournant des cartes et en écrivant des symboles.
  example_egyptians: "Côté des {team.humans}"
  example_aliens: "Côté des {team.aliens}"
  example_setup: "**La carte Mission est un plan de la table,** vue par les {team.aliens} : sa rangée du bas est la plus proche d’{team.alien:eux|elles}. Ici, Rouge souhaite l’éléphant, la lune, le miel et le poignard. Personne ne veut des objets des cases vides."
  rules_setup: "# Mise en place\n1. Formez deux équipes, assises face à face : jusqu’à **3 {team.aliens}** et jusqu’à **4 {team.humans}**. L’idéal : 2 {team.aliens} et 2 ou 3 {team.humans}.\n2. Mélangez les cartes Objet et disposez-en **25 en grille de 5×5**, toutes à la verticale.\n3. Les {team.aliens} partagent leur paravent, l’ardoise, les jetons et un **plateau Langue** tiré au hasard. {team.alien:Chacun|Chacune} prend une couleur ; à deux, {team.alien:ils|elles} jouent Rouge et Bleu.\n4. {team.alien:Ils|Elles} piochent une **carte Mission** et la placent sur le porte-carte, derrière leur paravent, dans n’importe quel sens. La **face A**, la visite éclair, se gagne avec 3 objets. La **face B**, le long séjour, en demande 5.\n5. Chaque {team.human} prend un **paravent**, un **plateau Notes** et un **plateau Choix**, bord bleu vers les {team.aliens}. Les rectos des plateaux Notes sont identiques. Chaque verso a son propre ordre, pour que vos gestes ne trahissent rien.\n6. {team.human:Le|La} {team.human} qui parle le plus de langues commence.\n\n## Premiers mots (facultatif)\nAvant de jouer, chaque {team.human} nomme un mot, dont les {team.aliens} montrent le symbole à tous. Faites-le à la première partie, et chaque fois qu’il n’y a que deux {team.humans}."
  round_title: "Jouer une manche"
  rules_round: "# 1 · Les {team.humans} interrogent\nDans le sens horaire, chaque {team.human} joue un tour :\n\n1. Pensez à un mot de votre plateau Notes. **Tournez d’un quart de tour 1 à 5 cartes** (2 à 4 en face B) qui lui correspondent toutes.\n2. Les {team.aliens} conviennent en secret du mot auquel vous semblez penser. {team.alien:Ils|Elles} dessinent son symbole sur l’ardoise et **le montrent à tous**.\n3. Chaque {team.human} **note le symbole** en secret, près du mot qu’{team.human:il|elle} lui attribue. Redressez les cartes.\n\nLes {team.aliens} ont pu mal vous comprendre : soyez prêt à corriger vos notes. La rangée du bas du plateau Notes accueille les symboles encore inconnus.\n\n# 2 · Les {team.aliens} font un souhait\nRouge, puis Bleu, puis Vert jouent chacun un tour :\n\n1. Décrivez **un de vos souhaits** par un ou plusieurs symboles, enseignés ou non. Un **trait horizontal au-dessus** d’un symbole signifie « non ».\n2. Chaque {team.human} **coche une case** de son plateau Choix en secret. Tous révèlent leur choix en même temps.\n3. Donnez un **jeton** à chaque {team.human} qui a coché un de vos souhaits non exaucés, même un que vous n’avez pas décrit.\n4. Posez aussi un jeton sur chaque carte ainsi trouvée. Elle reste sur la table, et l’objet est **livré**. On peut en livrer plusieurs en un tour.\n\nCocher le souhait d’{team.alien:un|une} autre {team.alien}, ou un objet dont personne ne veut, est sans effet."
  example_flying: "volant"
  example_not_flying: "non volant"
  example_alive: "vivant"
  example_big: "grand"
  example_sharp: "acéré"
  example_metal: "métal"
  example_clock: "l’horloge"
  example_round_1: "{team.human:Un|Une} {team.human} veut apprendre le mot **volant** et tourne le hibou, l’abeille et le papillon."
  example_round_2: "Les {team.aliens} en montrent le symbole. Plus tard, Rouge souhaite l’éléphant et écrit **vivant, grand, non volant**."
  example_round_3: "{team.human:Un|Une} {team.human} coche l’éléphant et gagne un jeton. {team.human:Un|Une} autre coche le cheval, un souhait de Bleu : {team.human:il|elle} ne gagne rien."
  rules_end: "# Fin de partie\nLa partie s’arrête **dès qu’{team.alien:un|une} {team.alien} a 3 objets** (5 en face B). {team.alien:Il|Elle} gagne, ainsi que {team.human:le|la} {team.human} qui a le plus de jetons. Les {team.humans} à égalité ont une minute pour revoir leurs notes : {team.human:celui|celle} qui a le plus de symboles corrects l’emporte. Si l’égalité persiste, {team.human:ils|elles} partagent la victoire.\n\n## Corrections (facultatif)\nToutes les deux manches, les {team.aliens} examinent les plateaux Notes et effacent chaque erreur, ce qui facilite le jeu. Les {team.humans} à égalité partagent alors la victoire sans comparer leurs notes."
  few_title: "Contre la montre"
  rules_few: "# Mise en place\nUn joueur est {team.alien:le|la} **{team.alien}** ; l’autre ou les deux autres sont **{team.humans}**. Suivez les règles des deux pages précédentes, avec ces changements :\n\n- Utilisez la **face B** de la carte Mission. Les cases **vertes** sont les souhaits {team.alien:du|de la} {team.alien}. Les rouges et les bleues comptent comme vides.\n- {team.alien:Le|La} {team.alien} aligne **9 jetons rouges** en guise d’horloge et marque les objets livrés avec des jetons **verts**.\n\n# Une manche\n1. **Payez un jeton rouge** de l’horloge.\n2. Chaque {team.human} tourne 2 à 4 cartes, et {team.alien:le|la} {team.alien} lui montre un symbole.\n3. {team.alien:Le|La} {team.alien} décrit un souhait et les {team.humans} cochent leur choix.\n4. Chaque fois qu’au moins {team.human:un|une} {team.human} coche une **case noire**, payez un jeton rouge **de plus**.\n\n## Avec {team.human:un|une} {team.human}\nVous avez **deux essais**, l’un après l’autre. Le second est annulé si le premier réussit. Vous pouvez aussi y renoncer, par crainte d’une case noire.\n\n## Avec deux {team.humans}\n{team.human:Chacun|Chacune} a un essai, et vous révélez vos choix en même temps. {team.alien:Le|La} {team.alien} récompense une réussite par un jeton **bleu** ou, s’il n’y en a plus, par un rouge de la réserve.\n\n# Fin de partie\nLa partie s’arrête quand **8 objets** sont livrés, ou quand il faut payer un jeton rouge et qu’**il n’en reste aucun**."
  example_few: "La première manche coûte un jeton rouge. {team.alien:Le|La} {team.alien} souhaite le poignard et écrit **acéré, métal**. L’unique {team.human} tente la hache : case noire, un deuxième jeton rouge s’en va. Au second essai, {team.human:il|elle} choisit le poignard, qui reçoit un jeton vert."
  score_title: "À deux, le résultat est commun"
  score_1: "Dialogue de sourds"
  score_2: "Entente difficile"
  score_3: "Presque réussi"
  score_4: "Entente parfaite"
  rules_three: "Comptez les objets livrés. **À trois joueurs,** c’est {team.human:le|la} {team.human} qui a le plus de jetons qui gagne."
  rulebook_teams: |
    # Mise en place
    1. Asseyez-vous face à face, **{team.aliens} + {team.humans}** : 2+2 à quatre, 2+3 à cinq, 3+3 à six, 3+4 à sept.
  rulebook_table: |
    # Mise en place
    1. Asseyez-vous face à face : **{table.aliens, plural, one {# {team.alien}} other {# {team.aliens}}}** d’un côté, **{table.egyptians, plural, one {# {team.human}} other {# {team.humans}}}** de l’autre.
  rulebook_players: "{players, plural, one {# joueur} other {# joueurs}}"
  rulebook_objects: "2. Mélangez les cartes Objet et disposez-en **25 en grille de 5×5**, toutes à la verticale."
  rulebook_aliens: |
    3. Les {team.aliens} posent un **plateau Langue** au hasard derrière leur paravent, et l’ardoise à côté. {team.alien:Chacun|Chacune} choisit une couleur et en prend **les jetons** ; à deux, Rouge et Bleu. Rouge commence : les suivants ont donc plus de souhaits.
    4. {team.alien:Ils|Elles} placent une **carte Mission** au hasard sur le porte-carte, derrière le paravent, dans n’importe quel sens, la face convenue vers {team.alien:eux|elles} : la **face A**, la visite éclair, se gagne avec 3 objets, la **face B**, le long séjour, avec 5.
  rulebook_alien: |
    3. {team.alien:Le|La} {team.alien} pose un **plateau Langue** au hasard et les jetons derrière un paravent, et l’ardoise à côté. **9 jetons rouges** forment l’horloge.
    4. {team.alien:Il|Elle} place une **carte Mission** au hasard sur le porte-carte, derrière le paravent, dans n’importe quel sens, **face B** vers {team.alien:lui|elle}. Les cases **vertes** sont les souhaits, les **noires** coûtent du temps. Les autres comptent comme vides.
  rulebook_humans: "5. {human_count, plural, =1 {{team.human:Le|La} {team.human}} other {Chaque {team.human}}} prend un **paravent**, pousse un **plateau Notes** tout contre et pose un **plateau Choix** dessus. Utilisez **l’une ou l’autre face** du plateau Notes, sans en changer. Chaque verso range les mots autrement, pour que vos gestes ne trahissent rien."
  rulebook_first_player: "6. {team.human:Le|La} {team.human} qui parle le plus de langues commence chaque manche."
  rulebook_blank: "Les cases noires et celles d’une couleur que personne ne joue comptent comme vides."
  rulebook_before: "Prélude possible : **Premiers mots** (page 4)."
  rulebook_winners: |
    # Deux vainqueurs
    {team.alien:Le premier|La première} **{team.alien}** à recevoir 3 objets souhaités (5 en face B) gagne dans son camp. {team.human:Le|La} **{team.human}** qui a alors le plus de jetons Faveur gagne dans le sien.
  rulebook_goal: |
    # Le but
    Livrez **8 objets** parmi ceux que souhaite {team.alien:le|la} {team.alien} avant que l’horloge ne s’épuise. Vous avez neuf manches au plus.{human_count, plural, =1 {} other { {team.human:Le|La} {team.human} qui a le plus de jetons gagne.}}
  rulebook_map: "**La carte Mission est un plan de la table,** vue par {team.alien:le|la} {team.alien} : sa rangée du bas est la plus proche. Chaque case verte désigne un objet souhaité."
  rulebook_alien_seat: "Côté {team.alien}"
  rulebook_human_seat: "Côté {team.human}"
  rulebook_black_cell: "Perte de temps"
  rulebook_ask: |
    # 1 · Les {team.humans} interrogent
    Dans le sens horaire, chaque {team.human} joue un tour :

    1. Pensez à un mot de votre plateau Notes. **Tournez d’un quart de tour 1 à 5 cartes** (2 à 4 en face B) qui lui correspondent toutes, même si elles portent un jeton.
    2. En pointant leur plateau Langue, les {team.aliens} choisissent en secret le mot le plus juste, même si aucun ne va bien. {team.alien:Ils|Elles} dessinent son symbole sur l’ardoise et **le montrent à tous**, bord marqué en bas.
    3. Chaque {team.human} **note le symbole** en secret, près du mot qu’{team.human:il|elle} lui attribue. Redressez les cartes.
  rulebook_notes: "On a pu mal vous comprendre : corrigez vos notes quand vous voulez. La rangée du bas du plateau Notes accueille les symboles encore inconnus."
  rulebook_order: |
    # 2 · Les {team.aliens} font un souhait
    Rouge, puis Bleu, puis Vert jouent un tour. Un souhait est **non exaucé** tant que sa carte ne porte pas de jeton.
  rulebook_order_two: |
    # 2 · Les {team.aliens} font un souhait
    Rouge, puis Bleu jouent un tour. Un souhait est **non exaucé** tant que sa carte ne porte pas de jeton.
  rulebook_wish: |
    1. Décrivez sur l’ardoise **un de vos souhaits non exaucés** par un ou plusieurs symboles, enseignés ou non. Un **trait horizontal au-dessus** d’un symbole signifie « non ».
    2. Chaque {team.human} **coche une case** de son plateau Choix en secret. Tous révèlent leur choix en même temps.
    3. Donnez un **jeton de votre couleur** à chaque {team.human} qui a coché un de vos souhaits non exaucés, même un que vous n’avez pas décrit.
    4. Posez-en aussi un sur chaque carte ainsi trouvée. Elle reste sur la table, et l’objet est **livré**. On peut en livrer plusieurs en un tour. Effacez ensuite les coches.

    Le souhait d’{team.alien:un|une} autre {team.alien}, ou une case vide, est sans effet. Quand {team.alien:tous|toutes} les {team.aliens} ont joué, la manche suivante commence.
  rulebook_reveal: |
    ## Cocher et révéler
    Votre plateau Choix est un plan de la table : gardez son **bord bleu** à l’opposé de vous. Cochez-le posé sur votre plateau Notes. Pour révéler, posez ce seul plateau **devant le paravent**, qui reste en place et cache vos notes.
  rulebook_view: "Cet exemple montre le point de vue des {team.aliens} : le bord bleu des plateaux Choix est donc en bas."
  rulebook_clock: |
    # L’horloge
    Au début de **chaque manche**, payez un jeton rouge de l’horloge. Révéler des **cases noires** en coûte **un de plus** : un seul, mais à chaque fois, même pour la même case. Chacun peut demander combien il en reste.
  rulebook_clock_ask: |
    # 1 · Interroger
    {human_count, plural, =1 {{team.human:Le|La} {team.human}} other {Chaque {team.human}}} joue un tour :

    1. Pensez à un mot de votre plateau Notes. **Tournez d’un quart de tour 2 à 4 cartes** qui lui correspondent toutes, même si elles portent un jeton.
    2. {team.alien:Le|La} {team.alien} choisit le mot le plus juste, même si aucun ne va bien, dessine son symbole sur l’ardoise et **le montre**, bord marqué en bas.
    3. {human_count, plural, =1 {{team.human:Le|La} {team.human}} other {Chaque {team.human}}} **note le symbole** en secret, près du mot qu’{team.human:il|elle} lui attribue. Redressez les cartes.
  rulebook_clock_wish: |
    # 2 · Souhaiter
    Un souhait est **non exaucé** tant que sa carte ne porte pas de jeton.

    1. {team.alien:Le|La} {team.alien} décrit sur l’ardoise **un souhait non exaucé** par un ou plusieurs symboles, enseignés ou non. Un **trait horizontal au-dessus** d’un symbole signifie « non ».
    2. {human_count, plural, =1 {{team.human:Le|La} {team.human}} other {Chaque {team.human}}} **coche une case** de son plateau Choix en secret, puis la révèle.
    3. Tout souhait non exaucé est une **réussite**, même s’il n’a pas été décrit. Sa carte reçoit un **jeton vert** et reste sur la table : l’objet est **livré**. Effacez ensuite les coches.
  rulebook_with_one: "## Avec {team.human:un|une} {team.human}"
  rulebook_one_human: "Vous avez **deux essais** successifs pour les mêmes symboles. Le second est annulé si le premier réussit. Vous pouvez aussi y renoncer, par crainte d’une case noire. Le résultat est commun."
  rulebook_with_two: "## Avec deux {team.humans}"
  rulebook_two_humans: "Vous avez un essai {team.human:chacun|chacune} et révélez en même temps. Toute réussite rapporte un **jeton bleu**, même si vous avez coché la même carte."
  rulebook_spare: "S’il en manque, prenez des rouges de la réserve."
  rulebook_changes: |
    # Mise en place
    Un joueur est {team.alien:le|la} **{team.alien}** ; l’autre ou les deux autres sont **{team.humans}**. Suivez les pages précédentes, avec les changements de celle-ci. Les étapes 3 et 4 de la mise en place deviennent :
  rulebook_changed_round: |
    # Une manche
    Les {team.humans} tournent **2 à 4 cartes**. Tout souhait non exaucé qui est coché est une **réussite** : sa carte reçoit un **jeton vert**.
  ending_title: "Fin de partie et variantes"
  rulebook_end: |
    # Fin de partie
    La partie s’arrête **dès qu’{team.alien:un|une} {team.alien} a 3 objets** (5 en face B). Distribuez les jetons de ce tour, mais ne finissez pas la manche. {team.alien:Il|Elle} gagne, ainsi que {team.human:le|la} {team.human} qui a **le plus de jetons**, toutes couleurs confondues.
  rulebook_tie: "Les {team.humans} à égalité ont une minute pour revoir leurs notes : {team.human:celui|celle} qui a le plus de symboles corrects l’emporte. Si l’égalité persiste, {team.human:ils|elles} partagent la victoire."
  rulebook_to_win: "Les objets livrés qu’il faut pour gagner"
  rulebook_clock_end: |
    # Fin de partie
    La partie s’arrête quand **8 objets ou plus** sont livrés, ou quand il faut payer un jeton rouge et qu’**il n’en reste aucun**. Les réussites de ce tour comptent encore. Comptez les objets livrés et lisez le résultat ci-dessous.
  rulebook_three: "**À trois joueurs,** {team.human:le|la} {team.human} qui a le plus de jetons gagne. {team.alien:Le|La} {team.alien} n’a pas de rival et vise le meilleur résultat : le plus d’objets possible."
  rulebook_result: "Le résultat"
  rulebook_talk: |
    # Ce qu’on peut dire
    - **Ne prononcez jamais les mots** des plateaux (sauf Premiers mots) et ne donnez aucun indice par la voix ou le geste. Ne discutez ni des notes, ni des choix, ni des souhaits.
    - Ne dessinez que des symboles du plateau Langue et le trait du « non ».
    - Une fois les choix révélés, dites seulement lesquels {colour_count, plural, =1 {rapportent ou coûtent} other {rapportent}} un jeton.
    - Vous pouvez toujours parler des règles, du score et de l’ordre du tour, et demander à voir l’ardoise plus longtemps.
  rulebook_options: |
    ## Premiers mots (facultatif)
    Avant de jouer, {human_count, plural, =1 {{team.human:le|la} {team.human}} other {chaque {team.human}}} nomme un mot à voix haute, et son symbole est montré à tous. C’est conseillé à la première partie, et avec deux {team.humans} au plus.

    ## Corrections (facultatif)
    Toutes les deux manches, passez les plateaux Notes de l’autre côté de la table pour y faire effacer chaque erreur, ce qui facilite le jeu.{human_count, plural, =1 {} other { En cas d’égalité, la victoire est alors partagée sans comparer les notes.}}
  rulebook_exact: |
    # Souhait exact (facultatif)
    *Cette règle est de nous et ne figure pas dans le jeu édité.* Elle s’adresse à ceux qui connaissent le jeu et veulent qu’un bon message compte plus que la chance.

    Avant de décrire un souhait, **cochez-le en secret** sur le **plateau Souhait**, comme sur la carte Mission. **Seul ce souhait compte** à ce tour. Ne montrez le plateau que si quelqu’un le trouve. Tout autre souhait est un échec et reste non exaucé ; ne dites pas que c’en est un.
  rulebook_exact_tables: "Cette règle convient jusqu’à cinq joueurs ; à cinq, jouez la face A. À six ou sept, Rouge gagne trop souvent."
  rulebook_side: "Face {side}"
  rulebook_cells: "Cases par carte Mission"
  rulebook_exact_counts: "Toute carte Mission convient ; celles-ci ont fait le mieux en simulation avec les objets standard. Pour les imprimer :"
  rulebook_exact_kit: "**Ce kit est fait pour la variante Souhait exact.** Jouez avec : seul le souhait décrit compte."
  rulebook_reminders_title: "À ne pas oublier"
  rulebook_reminders: |
    - Un souhait est **non exaucé** tant que sa carte ne porte pas de jeton.
    - Chaque {team.alien} distribue les jetons d’**une couleur**. Pour les {team.humans}, toutes se valent.
    - Pour révéler, posez le seul plateau Choix **devant** votre paravent.
    - **Les deux faces** du plateau Notes conviennent.
    - **Aucun indice** par la voix ou le geste.
    - **Souhait exact,** notre variante : cochez d’abord le souhait en secret. Lui seul compte.
  screen_table_end: |
    # Fin de partie
    {team.alien:Le|La} {team.alien} qui atteint **3 objets** (5 en face B) gagne aussitôt, ainsi que {team.human:le|la} {team.human} qui a **le plus de jetons**.
  screen_egyptian_turn_two: |
    # 1 · Interroger
    Chaque {team.human}, dans le sens horaire :

    1. **Tournez 1–5 cartes** ayant un mot en commun (2–4 en face B).
    2. Les {team.aliens} montrent le symbole du mot qu’{team.alien:ils|elles} ont compris.
    3. Chacun **le note** en secret. Redressez les cartes.

    # 2 · Choisir
    Pour Rouge, puis Bleu :

    1. Lisez les symboles {team.alien:du|de la} {team.alien}.
    2. **Cochez une case** du plateau Choix, bord bleu vers les {team.aliens}.
    3. Révélez vos choix ensemble. Avoir coché un souhait non exaucé de {team.alien:ce|cette} {team.alien} vous vaut un **jeton**.
  screen_alien_turn_two: |
    # 1 // Enseigner
    Pour chaque {team.human}, tour à tour :

    1. {team.human:Il|Elle} tourne **1–5 cartes** (2–4 en face B).
    2. Convenez en secret du **mot unique** qu’elles ont en commun.
    3. Dessinez son **symbole** et montrez-le à tous.

    # 2 // Souhaiter
    Rouge, puis Bleu :

    1. Décrivez **un souhait** par des symboles au choix. Un trait au-dessus signifie « non ».
    2. Les {team.humans} cochent chacun une case et les révèlent ensemble.
    3. **Tout** souhait non exaucé de votre couleur, s’il est coché : un jeton à chaque {team.human} qui l’a choisi, et un sur la carte.
  screen_open: "Un souhait est **non exaucé** si sa carte n’a pas de jeton."
  screen_exact: "**Souhait exact :** seul compte celui coché d’abord en secret."
  screen_clock_turn: |
    # 1 · Interroger
    Payez un **jeton rouge**. Puis, pour chaque {team.human} :

    1. Tournez **2 à 4 cartes** qui ont un mot en commun.
    2. {team.alien:Le|La} {team.alien} montre son **symbole**.
    3. **Notez-le** en secret. Redressez les cartes.

    # 2 · Souhaiter
    1. {team.alien:Le|La} {team.alien} décrit **un souhait**.
    2. **Cochez une case** et révélez-la.
    3. Un souhait non exaucé reçoit un **jeton vert**. Une **case noire** en coûte un rouge.
  screen_clock_end: |
    # Fin de partie
    **8 objets** sont livrés, ou il faut payer un jeton rouge et **il n’en reste aucun**.
  screen_one_human: "Après un échec, {team.human:le|la} {team.human} a droit à un **second essai**."
  screen_two_humans: "Chaque réussite rapporte un **jeton bleu**. {team.human:Le|La} {team.human} qui en a le plus gagne."
  quick_rules: "# Mise en place\n- Jusqu’à **3 {team.aliens}** et jusqu’à **4 {team.humans}**, face à face.\n- Disposez **25 objets** en 5×5.\n- **{team.Aliens} :** paravent, ardoise, jetons, un plateau Langue et une carte Mission sur le porte-carte. Sa **rangée du bas** est la plus proche d’{team.alien:eux|elles}.\n- Chaque {team.alien} prend une **couleur**. À deux : Rouge et Bleu.\n- **Chaque {team.human} :** paravent, plateau Notes et plateau Choix, **bord bleu** vers les {team.aliens}.\n- {team.human:Le|La} {team.human} qui parle le plus de langues commence.\n\n# Les deux faces\n- **A, visite éclair :** tournez 1–5 cartes ; victoire à 3 objets.\n- **B, long séjour :** tournez 2–4 cartes ; victoire à 5 objets.\n\n# Toujours\n- **Ne prononcez jamais les mots.**\n- Plateaux et carte Mission restent derrière les paravents.\n- Un **trait au-dessus** d’un symbole signifie « non ».\n\n# 1 · Questions\nChaque {team.human}, dans le sens horaire :\n\n1. **Tourne des cartes** ayant un mot en commun.\n2. Les {team.aliens} conviennent du mot et **montrent son symbole** à tous.\n3. Chacun le **note** en secret. Redressez les cartes.\n\n# 2 · Souhaits\n{team.alien:Le|La} {team.alien} rouge, puis {team.alien:le bleu|la bleue}, puis {team.alien:le vert|la verte} :\n\n1. **Décrit un souhait** par des symboles, enseignés ou non.\n2. Chaque {team.human} **coche une case** en secret. Révélez vos choix ensemble.\n3. **Tout souhait non exaucé de {team.alien:ce|cette} {team.alien} :** un jeton à chacun de ceux qui l’ont coché, et un sur la carte, qui est livrée et reste en place.\n4. **Toute autre case :** rien.\n\n# Fin de partie\n- Dès qu’{team.alien:un|une} {team.alien} a **3 objets** (B : 5). {team.alien:Ce|Cette} {team.alien} gagne.\n- {team.human:Le|La} {team.human} qui a **le plus de jetons** gagne aussi.\n- **Égalité :** une minute pour revoir ses notes, puis le plus de symboles corrects l’emporte. Si l’égalité persiste, victoire partagée.\n\n# Options\n- **Premiers mots :** avant de jouer, chaque {team.human} nomme un mot, dont tous voient le symbole.\n- **Corrections :** toutes les deux manches, les {team.aliens} effacent les erreurs. Égalité : victoire partagée.\n\n# 2–3 joueurs\n- {team.alien:Un|Une} {team.alien}, **face B**, cases **vertes**. Un jeton vert par objet livré.\n- **9 jetons rouges** servent d’horloge. Chaque manche en coûte un.\n- Une **case noire** cochée en coûte un de plus, même cochée par plusieurs.\n- **{team.human:Un|Une} {team.human} :** deux essais successifs. Le second, facultatif, est annulé si le premier réussit.\n- **Deux {team.humans} :** un jeton bleu par réussite, puis des rouges de la réserve. {team.human:Celui|Celle} qui en a le plus gagne.\n- **Fin :** 8 objets, ou un jeton rouge est dû et il n’en reste aucun.\n- **Résultat à deux :** 0–3 dialogue de sourds, 4–5 entente difficile, 6–7 presque réussi, 8 entente parfaite."
  earth_credits: "**Kit non officiel.** First Contact est un jeu de Damir Khousnatdinov, édité par Cosmodrome Games et HUCH! en 2019. Ils n’ont aucun lien avec ce kit, qui ne reprend ni leurs textes ni leurs illustrations. Si ce kit vous plaît, achetez leur jeu.\n\nCréé avec xenodeck {version} (licence MIT) et ses propres dessins. Autres images : Twemoji, de Twitter, Inc. et d’autres contributeurs, CC BY 4.0 (creativecommons.org/licenses/by/4.0), avec ajout d’un contour. Polices : Alegreya Sans, Rubik, Chakra Petch et FiraGO, SIL Open Font License."
  earth_idea: |
    # Le principe
    Une soucoupe volante s’est posée aux portes de la ville. Son équipage a traversé la galaxie pour quelques souvenirs, et les {team.humans} l’aideraient volontiers, mais aucun dictionnaire n’y suffit.

    Les {team.humans} désignent donc des objets pour apprendre l’écriture des {team.aliens}, symbole après symbole. Puis les {team.aliens} écrivent leurs souhaits, et la Terre retient son souffle.

    # Deux vainqueurs
    {team.alien:Le premier|La première} **{team.alien}** à recevoir 3 objets souhaités gagne dans son camp. {team.human:Le|La} **{team.human}** qui a alors le plus de jetons Faveur gagne dans le sien.

    **Il est interdit de prononcer les mots des plateaux.** On ne communique qu’en tournant des cartes et en écrivant des symboles.
  deck_example_setup: "**La carte Mission est un plan de la table,** vue par les {team.aliens} : sa rangée du bas est la plus proche d’{team.alien:eux|elles}. Ici, Rouge souhaite ces cartes : *{example.wishes}*. Personne ne veut des objets des cases vides."
  deck_example_round_1: "{team.human:Un|Une} {team.human} veut apprendre le mot **{example.word}** et tourne : *{example.turned}*."
  deck_example_round_2: "Les {team.aliens} en montrent le symbole. Plus tard, Rouge souhaite la carte *{example.wish}* et écrit **{example.clue}**."
  deck_example_round_3: "{team.human:Un|Une} {team.human} coche la carte *{example.wish}* et gagne un jeton. La carte *{example.miss}*, un souhait de Bleu, ne rapporte rien."
  deck_example_not: "non {word}"
  deck_example_few: "La première manche coûte un jeton rouge. {team.alien:Le|La} {team.alien} souhaite la carte *{example.wish}* et écrit **{example.clue}**. L’unique {team.human} tente la carte *{example.miss}* : case noire, un deuxième jeton rouge s’en va. Au second essai, {team.human:il|elle} choisit la carte *{example.wish}*, qui reçoit un jeton vert."
  named_example_two: "La première manche coûte un jeton rouge. {team.alien:Le|La} {team.alien} souhaite la carte *{example.wish}* et écrit **{example.clue}**. {team.human:Un|Une} {team.human} coche *{example.miss}* : case noire, un deuxième jeton rouge s’en va. L’autre coche *{example.wish}* et gagne un jeton bleu ; la carte en reçoit un vert."
  unnamed_example_round_1: "{team.human:Un|Une} {team.human} veut apprendre un mot et tourne trois cartes qui lui correspondent."
  unnamed_example_round_2: "Les {team.aliens} en montrent le symbole. Plus tard, Rouge décrit un souhait. Le **trait au-dessus** signifie « non »."
  unnamed_example_round_3: "{team.human:Un|Une} {team.human} coche le souhait de Rouge et gagne un jeton. Cocher un souhait de Bleu ne rapporte rien."
  unnamed_example_few: "La première manche coûte un jeton rouge. {team.alien:Le|La} {team.alien} décrit un souhait par deux symboles. L’unique {team.human} tente une case noire : un deuxième jeton rouge s’en va. Au second essai, {team.human:il|elle} choisit une case verte, dont la carte reçoit un jeton vert."
  unnamed_example_two: "La première manche coûte un jeton rouge. {team.alien:Le|La} {team.alien} décrit un souhait par deux symboles. {team.human:Un|Une} {team.human} coche une case noire : un deuxième jeton rouge s’en va. L’autre coche un souhait et gagne un jeton bleu ; la carte en reçoit un vert."

# A mark of the source that each translation was made from. When a source changes, its
# translation is stale: mend the translation, and delete its line here.
sources:
  pack.name: "3d1ce840"
  words.alive: "135fc7a0"
  words.big: "2a21fe6d"
  words.food: "c1f02658"
  words.danger: "123fd666"
  words.round: "a97b0931"
  words.solid: "4b3d4a0d"
  words.liquid: "42110162"
  words.sharp: "632e9302"
  words.human: "79a54787"
  words.plant: "96044d97"
  words.tool: "7c9bbe5e"
  words.weapon: "c68fef1a"
  words.metal: "03ecab66"
  words.beautiful: "c6a1427d"
  words.clothing: "12d264de"
  words.long: "fc66f021"
  words.lightweight: "315557cd"
  words.bright: "a87b3e34"
  words.flying: "a1f95e4f"
  words.valuable: "8b6e13fa"
  words.warm: "0f0aa408"
  words.defence: "16a7b8d1"
  words.knowledge: "e0f89587"
  words.fast: "115dc360"
  words.power: "07d715ed"
  objects.elephant: "d48f07fe"
  objects.ox: "0cd7b8ca"
  objects.key: "99a52df3"
  objects.ring: "b3f952e8"
  objects.pyramid: "b5c3abbc"
  objects.sarcophagus: "1d3c74bf"
  objects.bee: "f5779450"
  objects.falcon: "beac5ecc"
  objects.pharaoh: "53cbe5f3"
  objects.farmer: "dc01da54"
  objects.hippo: "5bc9a268"
  objects.lion: "ffee89e3"
  objects.shirt: "4e84b835"
  objects.gloves: "5c4a86a8"
  objects.horse: "edc51340"
  objects.giraffe: "56151fd5"
  objects.bowl: "8816734a"
  objects.well: "bdc7e965"
  objects.house: "1ff276a8"
  objects.wall: "6bf56337"
  objects.scorpion: "8ec64f59"
  objects.pufferfish: "ef5a9ffa"
  objects.hammer: "c157cbf6"
  objects.sundial: "3772e845"
  objects.butterfly: "a30f6a02"
  objects.duck: "3b67f1c9"
  objects.chair: "f56648cd"
  objects.boomerang: "3a557a84"
  objects.lightning: "41e68f2c"
  objects.desert: "0c8ffc17"
  objects.sphinx: "2c32b530"
  objects.stone-tablet: "559dbd51"
  objects.obelisk: "f920bc59"
  objects.cloud: "b977b950"
  objects.mouse: "55c15208"
  objects.cat: "48735c4f"
  objects.reed-boat: "5f82eddc"
  objects.river: "07f18967"
  objects.chariot: "78d9ad45"
  objects.grapes: "d5fab6d3"
  objects.temple: "67848024"
  objects.vase: "15f09dbf"
  objects.needle: "8f1913f5"
  objects.saw: "08730a74"
  objects.fortress: "fea4f8f7"
  objects.shield: "480d4be7"
  objects.lotus: "a1fa80d4"
  objects.leaves: "a981aaa8"
  objects.flute: "90bd676e"
  objects.reed-pen: "9f7c0d8b"
  objects.oven: "47e7bdb2"
  objects.oil-lamp: "795dc2de"
  objects.fish: "3f3f8baa"
  objects.meat: "ba4c9e95"
  objects.papyrus: "4222d0cb"
  objects.palm: "a1f91739"
  objects.wheat: "cca303e9"
  objects.cucumber: "bff0d9f9"
  objects.mirror: "90fade6f"
  objects.pearl: "72bc5561"
  objects.queen: "153f6e43"
  objects.throne: "6dbab06d"
  objects.scribe: "77bf0748"
  objects.mummy: "16e58e70"
  objects.fire: "c141faa8"
  objects.torch: "dcc578ac"
  objects.soldier: "f826baa0"
  objects.dancer: "7bb4123a"
  objects.honey: "ebcf9836"
  objects.rain: "a6d20aa6"
  objects.axe: "9e28648f"
  objects.arrow: "05800e70"
  objects.comet: "b8cdd253"
  objects.whirlwind: "c976afe0"
  objects.watermelon: "4b4e11cc"
  objects.egg: "37c50c93"
  objects.cobra: "8a941c04"
  objects.crocodile: "0a6806dd"
  objects.crown: "29968c38"
  objects.gold: "6249df43"
  objects.scarab: "b04a783b"
  objects.worm: "cb1c3d23"
  objects.spear: "c71c66ea"
  objects.sword: "d0b9cd97"
  objects.dress: "2f524af6"
  objects.fan: "e27be641"
  objects.sun: "db18f17f"
  objects.drum: "1d506926"
  objects.necklace: "6a88445b"
  objects.gem: "5108a0f0"
  objects.armour: "642ebd13"
  objects.amulet: "e721e319"
  objects.rainbow: "b1f7b2ee"
  objects.moon: "5fc16525"
  objects.cloak: "8d777683"
  objects.belt: "eeebd533"
  objects.turtle: "5171ce30"
  objects.hedgehog: "e026a39a"
  objects.leopard: "a6465743"
  objects.dog: "0eb129bf"
  objects.ladder: "df066364"
  objects.rope: "b6337bdc"
  objects.perfume: "5f52aeaf"
  objects.drop: "57dd7b26"
  objects.map: "be176b00"
  objects.basket: "b331a771"
  objects.soup: "ee127f46"
  objects.wave: "337e558b"
  objects.bow: "a0154612"
  objects.poison: "d5a78b99"
  objects.owl: "72992b75"
  objects.flamingo: "4ec94c2d"
  objects.scales: "42a0052b"
  objects.cauldron: "a8952948"
  objects.dagger: "5679daa7"
  objects.mace: "6659c4ca"
  objects.log: "21e49eb2"
  objects.rose: "e10d8509"
  objects.chain: "dae0896c"
  objects.sceptre: "5a388382"
  strings.rules_name: "4228aeb0"
  strings.slug_front: "f81d6097"
  strings.slug_back: "f766bb72"
  strings.slug_blank: "d4fd3c6e"
  strings.cover_title: "f43e9725"
  strings.cover_contents: "51b1f820"
  strings.cover_steps: "e71691a9"
  strings.cover_duplex_long: "9b5e2023"
  strings.cover_duplex_short: "6e1f301d"
  strings.cover_manual_any: "71f4c81f"
  strings.cover_fold_any: "70089f51"
  strings.cover_cards_any: "6eff08e3"
  strings.cover_ruler: "748eab13"
  strings.cover_seed: "3312d0a6"
  strings.cover_seed_hint: "570aa6cc"
  strings.quick_title: "274723a8"
  strings.calibration_name: "46fc7d10"
  strings.calibration_print_long: "80a57174"
  strings.calibration_print_short: "6a490964"
  strings.calibration_read: "0dcf60f6"
  strings.calibration_read_for_studio: "5bdb3d12"
  strings.calibration_missed: "ccb4ec61"
  strings.calibration_back: "ba55c1b9"
  strings.objects_name: "fdf98b83"
  strings.tasks_name: "b8e52ddf"
  strings.languages_name: "a401b91b"
  strings.notes_name: "092ca69b"
  strings.choices_name: "d3dd1bc7"
  strings.screens_name: "4727a1a2"
  strings.writing_name: "bf0fd22b"
  strings.wish_board_name: "49e96adf"
  strings.stand_name: "34c041d6"
  strings.tokens_name: "d604bbef"
  strings.box_name: "b8717215"
  strings.note_pad_name: "2fca3210"
  strings.choice_pad_name: "e9fa4a7a"
  strings.deal_name: "2fcb5d37"
  strings.language_number: "7f47154f"
  strings.negation_hint: "e6763129"
  strings.notes_title: "7ece52bc"
  strings.notes_front: "a6175902"
  strings.notes_back: "94cc11db"
  strings.notes_sorted: "f9f6c850"
  strings.notes_unknown: "419d003c"
  strings.choices_title: "c7cf5d22"
  strings.choices_far: "415a8e51"
  strings.choices_near: "b48e240b"
  strings.writing_title: "bf0fd22b"
  strings.writing_bottom: "e37519e5"
  strings.wish_board_title: "49e96adf"
  strings.stand_title: "34c041d6"
  strings.stand_cut: "1f45f025"
  strings.stand_steps: "0c894eca"
  strings.egyptians: "b84592cd"
  strings.aliens: "c4069126"
  strings.cell_R: "3f03a11d"
  strings.cell_B: "d8d93d53"
  strings.cell_G: "6ce47427"
  strings.cell_X: "31124f32"
  strings.pad_name: "dcd1d522"
  strings.note_pad_title: "8a7525b1"
  strings.choice_pad_title: "2f75b64a"
  strings.choice_pad_hint: "f28a3e80"
  strings.box_line: "b0ef8fa7"
  strings.box_table_line: "e07499c0"
  strings.box_count: "9fa1e0fe"
  strings.box_glue: "4ae50ec7"
  strings.box_steps: "988eafc6"
  strings.layout_title: "b3ecbbbb"
  strings.wishes_title: "3e328f80"
  strings.deal_public: "3df54afb"
  strings.deal_secret: "c0d9ea79"
  strings.deal_other: "a08fca8b"
  strings.deal_table: "f234f91a"
  strings.deal_layout_steps: "409bec99"
  strings.deal_card_foot: "75d01b6d"
  strings.deal_wishes_steps: "1051fc93"
  strings.screen_silence: "d6e60df0"
  strings.screen_egyptian_turn: "9463223c"
  strings.screen_egyptian_end: "2e12fc4c"
  strings.screen_alien_card: "bb55c6d3"
  strings.screen_alien_turn: "9a20e29e"
  strings.screen_alien_end: "b6958954"
  strings.cover_line: "f2c54eaf"
  strings.cover_table_line: "1e1f2768"
  strings.contents_objects: "0e6eb209"
  strings.contents_tasks: "49d07025"
  strings.contents_languages: "a2817a3b"
  strings.contents_notes: "e1c5b9b9"
  strings.contents_choices: "5620f05d"
  strings.contents_screens: "68b8d498"
  strings.contents_writing: "8b889b6b"
  strings.contents_wish_board: "829d7d2c"
  strings.contents_stand: "93e49c64"
  strings.contents_rules: "8be3c2da"
  strings.contents_box: "284f9673"
  strings.contents_note_pad: "2d45c55f"
  strings.contents_choice_pad: "9c5b8f59"
  strings.contents_tokens: "247c78f6"
  strings.cover_extras: "d55b839d"
  strings.cover_table_extras: "a1360edf"
  strings.cover_cut_edges: "23b72314"
  strings.cover_glue_apart: "9dcab2bf"
  strings.cover_screens_single: "c60bcf24"
  strings.cover_cut_order: "74dcc547"
  strings.cover_screens_slotted: "b548086b"
  strings.cover_stand: "d27c43bf"
  strings.cover_single_any: "a14a9dab"
  strings.cover_assembly: "eac31d2d"
  strings.cover_credits: "1071949b"
  strings.many_players: "c5b82884"
  strings.few_players: "9e9f235e"
  strings.all_players: "7c0ec7de"
  strings.setup_title: "13a6b224"
  strings.rules_idea: "60ee74e0"
  strings.example_egyptians: "fef91695"
  strings.example_aliens: "a376afd7"
  strings.example_setup: "e2028a24"
  strings.rules_setup: "8c130c7d"
  strings.round_title: "25c2a99f"
  strings.rules_round: "e144bf26"
  strings.example_flying: "a1f95e4f"
  strings.example_not_flying: "f1df38d5"
  strings.example_alive: "135fc7a0"
  strings.example_big: "2a21fe6d"
  strings.example_sharp: "632e9302"
  strings.example_metal: "03ecab66"
  strings.example_clock: "60af7c32"
  strings.example_round_1: "5f684aed"
  strings.example_round_2: "9d7b8a25"
  strings.example_round_3: "3a2adcf7"
  strings.rules_end: "6721c4b3"
  strings.few_title: "fcdc5f5a"
  strings.rules_few: "cbb5f46a"
  strings.example_few: "fb48d93e"
  strings.score_title: "d585b6c6"
  strings.score_1: "9c320e51"
  strings.score_2: "3f15898f"
  strings.score_3: "615089ce"
  strings.score_4: "6101482b"
  strings.rules_three: "87ec299f"
  strings.rulebook_teams: "4b1846e7"
  strings.rulebook_table: "6e8fe282"
  strings.rulebook_players: "262320c3"
  strings.rulebook_objects: "d8d8653c"
  strings.rulebook_aliens: "4f1b6481"
  strings.rulebook_alien: "593488f9"
  strings.rulebook_humans: "9ff85571"
  strings.rulebook_first_player: "082d60e5"
  strings.rulebook_blank: "1812f3ab"
  strings.rulebook_before: "c144f551"
  strings.rulebook_winners: "a1b6f566"
  strings.rulebook_goal: "36297666"
  strings.rulebook_map: "3615ccfd"
  strings.rulebook_alien_seat: "01900ff3"
  strings.rulebook_human_seat: "2c3f2f2d"
  strings.rulebook_black_cell: "ce48c32b"
  strings.rulebook_ask: "5055c79b"
  strings.rulebook_notes: "2a8520bd"
  strings.rulebook_order: "8164c472"
  strings.rulebook_order_two: "a65d7479"
  strings.rulebook_wish: "7e3aa1f5"
  strings.rulebook_reveal: "473a7d98"
  strings.rulebook_view: "3e9376a5"
  strings.rulebook_clock: "f40987da"
  strings.rulebook_clock_ask: "ec278412"
  strings.rulebook_clock_wish: "a9418227"
  strings.rulebook_with_one: "180761ce"
  strings.rulebook_one_human: "cb9bc6d0"
  strings.rulebook_with_two: "298e8fbd"
  strings.rulebook_two_humans: "6c24e233"
  strings.rulebook_spare: "895c4973"
  strings.rulebook_changes: "7645ed7b"
  strings.rulebook_changed_round: "55bad1ec"
  strings.ending_title: "5aa5a965"
  strings.rulebook_end: "5d007350"
  strings.rulebook_tie: "5534969b"
  strings.rulebook_to_win: "f209a438"
  strings.rulebook_clock_end: "212683a4"
  strings.rulebook_three: "edd7c527"
  strings.rulebook_result: "366f221f"
  strings.rulebook_talk: "c82700a4"
  strings.rulebook_options: "3c79cfd2"
  strings.rulebook_exact: "d2038cf0"
  strings.rulebook_exact_tables: "716ef72a"
  strings.rulebook_side: "d3eaa9e6"
  strings.rulebook_cells: "04ea0c92"
  strings.rulebook_exact_counts: "4e5ef0d2"
  strings.rulebook_exact_kit: "85ce7964"
  strings.rulebook_reminders_title: "a24135d8"
  strings.rulebook_reminders: "397c395d"
  strings.screen_table_end: "27338104"
  strings.screen_egyptian_turn_two: "d362434e"
  strings.screen_alien_turn_two: "2954ddf3"
  strings.screen_open: "a0d4562f"
  strings.screen_exact: "33aa2868"
  strings.screen_clock_turn: "3f7604d5"
  strings.screen_clock_end: "c64428f4"
  strings.screen_one_human: "90775783"
  strings.screen_two_humans: "cd4a4983"
  strings.quick_rules: "ca12f168"
  strings.earth_credits: "ece7f365"
  strings.earth_idea: "ea3f5f09"
  strings.deck_example_setup: "fd3850af"
  strings.deck_example_round_1: "f48784a8"
  strings.deck_example_round_2: "ac1a3a9b"
  strings.deck_example_round_3: "450d595e"
  strings.deck_example_not: "1e25623c"
  strings.deck_example_few: "b2d4c6ae"
  strings.named_example_two: "eadfada2"
  strings.unnamed_example_round_1: "7b9fde71"
  strings.unnamed_example_round_2: "89bdb103"
  strings.unnamed_example_round_3: "46d80b4a"
  strings.unnamed_example_few: "18c7e7f0"
  strings.unnamed_example_two: "d8d0e948"
