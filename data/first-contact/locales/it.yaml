format: 1
credit: "Tradotto da un modello linguistico, senza revisione umana. (model-translated)"

pack:
  name: "First Contact"

words:
  alive: "vivo"
  big: "grande"
  food: "cibo"
  danger: "pericolo"
  round: "rotondo"
  solid: "solido"
  liquid: "liquido"
  sharp: "affilato"
  human: "umano"
  plant: "pianta"
  tool: "attrezzo"
  weapon: "arma"
  metal: "metallo"
  beautiful: "bello"
  clothing: "indumento"
  long: "lungo"
  lightweight: "leggero"
  bright: "luminoso"
  flying: "volante"
  valuable: "prezioso"
  warm: "caldo"
  defence: "difesa"
  knowledge: "sapere"
  fast: "veloce"
  power: "potere"

objects:
  elephant: "Elefante"
  ox: "Bue"
  key: "Chiave"
  ring: "Anello"
  pyramid: "Piramide"
  sarcophagus: "Sarcofago"
  bee: "Ape"
  falcon: "Falco"
  pharaoh: "Faraone"
  farmer: "Contadino"
  hippo: "Ippopotamo"
  lion: "Leone"
  shirt: "Camicia"
  gloves: "Guanti"
  horse: "Cavallo"
  giraffe: "Giraffa"
  bowl: "Ciotola"
  well: "Pozzo"
  house: "Casa d’argilla"
  wall: "Mura"
  scorpion: "Scorpione"
  pufferfish: "Pesce palla"
  hammer: "Martello"
  sundial: "Meridiana"
  butterfly: "Farfalla"
  duck: "Anatra"
  chair: "Sedia"
  boomerang: "Boomerang"
  lightning: "Fulmine"
  desert: "Deserto"
  sphinx: "Sfinge"
  stone-tablet: "Stele"
  obelisk: "Obelisco"
  cloud: "Nuvola"
  mouse: "Topo"
  cat: "Gatto"
  reed-boat: "Barca di canne"
  river: "Fiume"
  chariot: "Biga"
  grapes: "Uva"
  temple: "Tempio"
  vase: "Vaso"
  needle: "Ago"
  saw: "Sega"
  fortress: "Fortezza"
  shield: "Scudo"
  lotus: "Loto"
  leaves: "Foglie secche"
  flute: "Flauto"
  reed-pen: "Calamo"
  oven: "Forno"
  oil-lamp: "Lampada a olio"
  fish: "Pesce"
  meat: "Carne"
  papyrus: "Papiro"
  palm: "Palma"
  wheat: "Grano"
  cucumber: "Cetriolo"
  mirror: "Specchio"
  pearl: "Perla"
  queen: "Regina"
  throne: "Trono"
  scribe: "Scriba"
  mummy: "Mummia"
  fire: "Fuoco"
  torch: "Fiaccola"
  soldier: "Soldato"
  dancer: "Danzatrice"
  honey: "Miele"
  rain: "Pioggia"
  axe: "Ascia"
  arrow: "Freccia"
  comet: "Cometa"
  whirlwind: "Tornado"
  watermelon: "Anguria"
  egg: "Uovo"
  cobra: "Cobra"
  crocodile: "Coccodrillo"
  crown: "Corona"
  gold: "Oro"
  scarab: "Scarabeo"
  worm: "Verme"
  spear: "Lancia"
  sword: "Spada"
  dress: "Vestito"
  fan: "Ventaglio"
  sun: "Sole"
  drum: "Tamburo"
  necklace: "Collana"
  gem: "Gemma"
  armour: "Armatura"
  amulet: "Amuleto"
  rainbow: "Arcobaleno"
  moon: "Luna"
  cloak: "Mantello"
  belt: "Cintura"
  turtle: "Tartaruga"
  hedgehog: "Riccio"
  leopard: "Leopardo"
  dog: "Cane"
  ladder: "Scala a pioli"
  rope: "Corda"
  perfume: "Profumo"
  drop: "Goccia d’acqua"
  map: "Mappa"
  basket: "Cesto"
  soup: "Zuppa"
  wave: "Grande onda"
  bow: "Arco"
  poison: "Veleno"
  owl: "Gufo"
  flamingo: "Fenicottero"
  scales: "Bilancia"
  cauldron: "Calderone"
  dagger: "Pugnale"
  mace: "Mazza"
  log: "Ceppo"
  rose: "Rosa"
  chain: "Catena"
  sceptre: "Scettro"

strings:
  rules_name: "Regolamento"
  slug_front: "{components}  ·  foglio {sheet} di {sheets}, fronte  ·  tagliare da questo lato  ·  seme {seed}"
  slug_back: "{components}  ·  foglio {sheet} di {sheets}, retro"
  slug_blank: "Foglio {sheet} di {sheets}, retro  ·  vuoto, per tenere abbinate le pagine seguenti"
  cover_title: "Copertina, contenuto e montaggio"
  cover_contents: "In questo kit"
  cover_steps: |
    # Stampa
    1. Scegli **dimensioni effettive** (100%), mai «adatta alla pagina», e controlla il righello qui sotto.
  cover_duplex_long: "2. Stampa tutto **fronte-retro**, girando sul **lato lungo**. Prova prima con un foglio di carte e guardalo in controluce."
  cover_duplex_short: "2. Stampa tutto **fronte-retro**, girando sul **lato corto**. Prova prima con un foglio di carte e guardalo in controluce."
  cover_manual_any: "2. Stampa **fronts.pdf** su un lato. Reinserisci i fogli e stampa **backs.pdf**. Prova prima con qualche foglio di carta comune."
  cover_fold_any: "2. Stampa su **un solo lato**. Ritaglia ogni fronte insieme al suo retro, piega sul tratteggio che li separa e **incolla**."
  cover_cards_any: "2. Ogni pagina è una faccia, e a ogni fronte segue il suo retro. Una **tipografia** le impagina e taglia al formato finito (TrimBox)."
  cover_ruler: "Questo righello deve misurare 100 mm."
  cover_seed: "Seme {seed}"
  cover_seed_hint: "Stesso seme e stesse opzioni, stesso kit."
  quick_title: "Regole in breve"
  calibration_name: "Calibrazione della stampante"
  calibration_print_long: |
    # Allinea fronte e retro
    1. Stampa questo foglio **fronte-retro** a **dimensioni effettive** (100%), girando sul **lato lungo**. Usa carta comune e il vassoio da cui stampi le carte.
  calibration_print_short: |
    # Allinea fronte e retro
    1. Stampa questo foglio **fronte-retro** a **dimensioni effettive** (100%), girando sul **lato corto**. Usa carta comune e il vassoio da cui stampi le carte.
  calibration_read: |
    2. Tienilo davanti a una finestra o a una lampada, con **questo lato verso di te**.
    3. In ognuna delle quattro scale traspare una linea dritta. Leggi, al decimo, dove **incrocia la linea obliqua**. Attenzione al segno meno.
    4. Esegui il comando qui sotto, con un nome per la stampante, e inserisci A, B, C e D.
  calibration_read_for_studio: |
    2. Tienilo davanti a una finestra o a una lampada, con **questo lato verso di te**.
    3. In ognuna delle quattro scale traspare una linea dritta. Leggi, al decimo, dove **incrocia la linea obliqua**. Attenzione al segno meno.
    4. Torna al browser e inserisci A, B, C e D.
  calibration_missed: "## Se una linea esce dalla scala\nLa stampante è sfasata di oltre {range} mm. Ristampa il foglio con una correzione approssimativa, come spiega la guida alla stampa."
  calibration_back: "Retro. Leggi il foglio dall’altro lato."
  objects_name: "Carte Oggetto"
  tasks_name: "Carte Missione"
  languages_name: "Plance Lingua"
  notes_name: "Plance Appunti"
  choices_name: "Plance Scelta"
  screens_name: "Schermi"
  writing_name: "Lavagna"
  wish_board_name: "Plancia Desiderio"
  stand_name: "Supporto"
  tokens_name: "Gettoni Favore"
  box_name: "Astuccio"
  note_pad_name: "Fogli Appunti"
  choice_pad_name: "Fogli Scelta"
  deal_name: "Scenario"
  language_number: "Lingua {language.id}"
  negation_hint: "Una linea sopra un simbolo significa «non»."
  notes_title: "Plancia Appunti"
  notes_front: "Fronte"
  notes_back: "Retro {number}"
  notes_sorted: "A–Z"
  notes_unknown: "Simboli sconosciuti"
  choices_title: "Plancia Scelta"
  choices_far: "Fila lontana, lato {team.aliens}"
  choices_near: "Fila vicina, dal tuo lato"
  writing_title: "Lavagna"
  writing_bottom: "Questo bordo in basso"
  wish_board_title: "Plancia Desiderio"
  stand_title: "Supporto"
  stand_cut: "Taglia"
  stand_steps: "Taglia le due fessure. Piega sul tratteggio, apri a V e infila la carta Missione nelle fessure."
  egyptians: "{team.Humans}"
  aliens: "{team.Aliens}"
  cell_R: "Desiderio del Rosso"
  cell_B: "Desiderio del Blu"
  cell_G: "Desiderio del Verde"
  cell_X: "Perdita di tempo (2–3 giocatori)"
  pad_name: "Nome"
  note_pad_title: "Appunti"
  choice_pad_title: "Scelte"
  choice_pad_hint: "Una griglia per tentativo. Tieni le frecce verso {team.alien:i|le} {team.aliens}."
  box_line: |
    2–7 giocatori
    dai 12 anni
  box_table_line: "Per {table.players} giocatori\ndai 12 anni"
  box_count: "{count, plural, one {# carta} other {# carte}}"
  box_glue: "Colla"
  box_steps: "Taglia lungo le linee continue. Incidi e piega quelle tratteggiate, incolla la linguetta laterale e infila le due alette."
  layout_title: "Il tavolo"
  wishes_title: "I desideri"
  deal_public: "Per tutti"
  deal_secret: "Solo per {team.alien:i|le} {team.aliens}"
  deal_other: "retro: {object.other}"
  deal_table: "{table.aliens, plural, one {# {team.alien}} other {# {team.aliens}}}  ·  {table.egyptians, plural, one {# {team.human}} other {# {team.humans}}}  ·  lato {table.side}  ·  seme {seed}"
  deal_layout_steps: "Disponete queste carte come in figura, poi giocate come al solito. In piccolo è indicato l’altro lato di ogni carta."
  deal_card_foot: "Questo bordo verso di voi"
  deal_wishes_steps: |
    # Tenete nascosto questo foglio
    La carta a sinistra è fatta apposta per questo tavolo. Ritagliatela e mettetela nel supporto con il **bordo segnato in basso**. A differenza delle altre carte Missione, non va ruotata.

    La figura in alto mostra gli stessi desideri sugli oggetti, visti dai vostri posti.
  screen_silence: |
    # Ricorda
    Non pronunciare mai le **parole** e tieni nascoste le plance.

    Una **linea sopra** un simbolo significa «non».

    Copia i simboli che non conosci nella **fila in basso** della plancia Appunti.
  screen_egyptian_turn: "# 1 · Chiedi\nOgni {team.human}, in senso orario:\n\n1. **Ruota 1–5 carte** con una parola in comune (2–4 sul lato B).\n2. {team.alien:I|Le} {team.aliens} mostrano il simbolo della parola che hanno capito.\n3. Tutti **lo annotano** in segreto. Raddrizza le carte.\n\n# 2 · Scegli\nPer il Rosso, poi il Blu, poi il Verde:\n\n1. Leggi i simboli {team.alien:del|della} {team.alien}.\n2. **Segna una casella** sulla plancia Scelta, bordo blu verso {team.alien:i|le} {team.aliens}.\n3. Rivelate insieme. Se hai segnato un desiderio non esaudito di {team.alien:questo|questa} {team.alien}, ottieni un **gettone**."
  screen_egyptian_end: "# Fine partita\n{team.alien:Un|Una} {team.alien} ha **3 oggetti** (5 sul lato B). Vince {team.human:il|la} {team.human} con **più gettoni**.\n\n# 2–3 giocatori\nConsegnate **8 oggetti** prima che finiscano i 9 gettoni rossi."
  screen_alien_card: |
    # Carta Missione
    La sua **fila in basso** è la fila di oggetti più vicina a te.

    Le caselle del tuo colore sono i tuoi **desideri**.

    Non pronunciare mai le **parole** e non indicare mai.
  screen_alien_turn: "# 1 // Insegna\nPer ogni {team.human}, a turno:\n\n1. {team.human:Il|La} {team.human} ruota **1–5 carte** (2–4 sul lato B).\n2. Concordate in segreto **una parola** comune alle carte.\n3. Disegnatene il **simbolo** e mostratelo a tutti.\n\n# 2 // Desidera\nIl Rosso, poi il Blu, poi il Verde:\n\n1. Descrivi **un desiderio** con simboli a piacere. Una linea sopra significa «non».\n2. {team.human:I|Le} {team.humans} segnano una casella a testa e rivelano insieme.\n3. Per **qualsiasi** tuo desiderio non esaudito che sia stato segnato: un gettone a chiunque l’abbia scelto e uno sulla carta."
  screen_alien_end: "# Fine partita\n{team.alien:Il primo|La prima} {team.alien} con **3 oggetti** (5 sul lato B) vince subito.\n\n# 2–3 giocatori\nGioca con il **Verde** sul lato B. Paga un gettone rosso a ogni round, più un altro se viene segnata una casella nera."
  cover_line: "2–7 giocatori  ·  dai 12 anni  ·  stampa e gioca"
  cover_table_line: "Per {table.players} giocatori  ·  dai 12 anni  ·  stampa e gioca"
  contents_objects: "{count, plural, one {carta Oggetto} other {carte Oggetto}}"
  contents_tasks: "{count, plural, one {carta Missione} other {carte Missione}}"
  contents_languages: "{count, plural, one {plancia Lingua} other {plance Lingua}}"
  contents_notes: "{count, plural, one {plancia Appunti} other {plance Appunti}}"
  contents_choices: "{count, plural, one {plancia Scelta} other {plance Scelta}}"
  contents_screens: "{count, plural, one {schermo} other {schermi}}"
  contents_writing: "{count, plural, one {lavagna} other {lavagne}}"
  contents_wish_board: "{count, plural, one {plancia Desiderio} other {plance Desiderio}}"
  contents_stand: "{count, plural, one {supporto} other {supporti}}"
  contents_rules: "{count, plural, one {regolamento} other {regolamenti}}"
  contents_box: "{count, plural, one {astuccio} other {astucci}}"
  contents_note_pad: "{count, plural, one {foglio Appunti} other {fogli Appunti}}"
  contents_choice_pad: "{count, plural, one {foglio Scelta} other {fogli Scelta}}"
  contents_tokens: "{count, plural, one {gettone Favore} other {gettoni Favore}}"
  cover_extras: |
    ## Servono anche
    Forbici o taglierina, e una matita e una gomma a testa. Se plastifichi le plance, usa invece 5 pennarelli cancellabili.
  cover_table_extras: "## Servono anche\nUn tavolo di **{space.length} × {space.depth} cm**, forbici, e una matita e una gomma a testa. Se plastifichi le plance, pennarelli cancellabili."
  cover_cut_edges: "**Taglia dal fronte**, lungo i bordi di ogni pezzo."
  cover_glue_apart: "Un pezzo troppo grande per essere piegato è stampato in **due facce**. Incollale dorso a dorso."
  cover_screens_single: "**Schermi:** incidi tra le tacche sui bordi lunghi e piega le ali verso il lato non stampato."
  cover_cut_order: "**Taglia dal fronte**, da segno a segno. I pezzi vicini hanno un taglio in comune. **Comincia dai tagli che non attraversano alcun pezzo.**"
  cover_screens_slotted: "**Schermi:** ritaglia le linee spesse e incastra due ali su ogni frontale, ad angolo retto e con le figure all’esterno. Apri bene quelle sul lato {team.aliens}, quasi in linea con il frontale."
  cover_stand: "**Supporto:** taglia le due fessure e piegalo ad **angolo retto**, come l’angolo di una carta. La carta Missione poggia in entrambe le fessure."
  cover_single_any: "2. Stampa su **un solo lato**. Ogni lato Oggetto, Lingua e Missione è così un pezzo a sé: saranno più di quelli elencati qui."
  cover_assembly: "3. Per le regole basta la carta comune. Per il resto usa il **cartoncino** più spesso che la stampante accetta, da 200 g/m² in su.\n\n# Montaggio\n1. **Taglia dal fronte**, da segno a segno. I pezzi vicini hanno un taglio in comune e le crocette indicano gli angoli.\n2. Le **carte** durano di più in bustina. Le carte Oggetto misurano {card.width} × {card.height} mm.\n3. Le **plance** si usano a matita così come sono. Per i pennarelli cancellabili, plastifica la lavagna e le plance Appunti e Scelta.\n4. **Schermi:** incidi le due linee tratteggiate e piega le ali verso il lato con il testo.\n5. **Supporto:** taglia le due fessure, piega sul tratteggio e apri a V. La carta Missione poggia in entrambe le fessure.\n6. **Gettoni:** taglia il foglio a strisce, poi a quadrati.\n\nSegue il **regolamento**. Tieni sul tavolo le regole in breve."
  cover_credits: |
    **Kit non ufficiale.** First Contact è un gioco di Damir Khousnatdinov, pubblicato da Cosmodrome Games e HUCH! nel 2019. Autore ed editori sono estranei a questo kit, che non contiene loro testi né illustrazioni. Se ti piace, compra il loro gioco.

    Creato con xenodeck {version} (licenza MIT), con disegni propri. Altre immagini: Twemoji, di Twitter, Inc. e altri collaboratori, CC BY 4.0 (creativecommons.org/licenses/by/4.0), con l’aggiunta di un contorno. Caratteri: Alegreya Sans, Cinzel, Chakra Petch e FiraGO, SIL Open Font License.
  many_players: "4–7 giocatori"
  few_players: "2–3 giocatori"
  all_players: "2–7 giocatori"
  setup_title: "Come si gioca"
  rules_idea: |
    # L’idea
    Un disco volante è atterrato in riva al Nilo. L’equipaggio vuole portarsi a casa qualcosa e {team.human:i|le} {team.humans} lo accontenterebbero volentieri, ma nessuno capisce l’altro.

    Così {team.human:i|le} {team.humans} indicano oggetti e imparano la scrittura {team.alien:dei|delle} {team.aliens}, un simbolo alla volta. Poi {team.alien:i|le} {team.aliens} scrivono ciò che vogliono, e sperano per il meglio.

    # Due vincitori
    Tra {team.alien:i|le} {team.aliens} vince {team.alien:il primo|la prima} **{team.alien}** che riceve 3 oggetti desiderati. Tra {team.human:i|le} {team.humans} vince {team.human:il|la} **{team.human}** che a quel punto ha più gettoni Favore.

    **È vietato pronunciare le parole delle plance.** Parlano solo le carte ruotate e i simboli scritti.
  example_egyptians: "Qui siedono {team.human:i|le} {team.humans}"
  example_aliens: "Qui siedono {team.alien:i|le} {team.aliens}"
  example_setup: "**La carta Missione è una mappa del tavolo,** visto {team.alien:dai|dalle} {team.aliens}: la fila in basso è quella più vicina a loro. Qui il Rosso desidera l’elefante, la luna, il miele e il pugnale. Nessuno vuole gli oggetti delle caselle vuote."
  rules_setup: "# Preparazione\n1. Formate due squadre, sedute una di fronte all’altra: fino a **3 {team.aliens}** e fino a **4 {team.humans}**. L’ideale è 2 {team.aliens} e 2 o 3 {team.humans}.\n2. Mescolate le carte Oggetto e disponetene **25 in una griglia 5×5**, tutte in verticale.\n3. {team.alien:I|Le} {team.aliens} condividono il loro schermo, la lavagna, i gettoni e una **plancia Lingua** a caso. {team.alien:Ognuno|Ognuna} prende un colore; in due, usano il rosso e il blu.\n4. Pescano una **carta Missione** e la mettono nel supporto, dietro lo schermo, in un verso qualsiasi. Sul **lato A**, la visita lampo, si vince con 3 oggetti. Sul **lato B**, il lungo soggiorno, ne servono 5.\n5. Ogni {team.human} prende uno **schermo**, una **plancia Appunti** e una **plancia Scelta**, con il bordo blu verso {team.alien:i|le} {team.aliens}. Il fronte delle plance Appunti è uguale per tutti. Ogni retro ha un ordine diverso, così i gesti della mano non svelano nulla.\n6. Inizia {team.human:il|la} {team.human} che parla più lingue.\n\n## Prime parole (facoltativo)\nPrima di iniziare, ogni {team.human} dice una parola e {team.alien:i|le} {team.aliens} ne mostrano il simbolo a tutti. Fatelo alla prima partita e ogni volta che {team.human:i|le} {team.humans} sono solo due."
  round_title: "Giocare un round"
  rules_round: "# 1 · Le domande {team.human:dei|delle} {team.humans}\nIn senso orario, ogni {team.human} svolge un turno:\n\n1. Pensa a una parola della tua plancia Appunti. **Ruota da 1 a 5 carte** di traverso (da 2 a 4 sul lato B), tutte adatte a quella parola.\n2. {team.alien:I|Le} {team.aliens} concordano in segreto quale parola sembri intendere. Ne disegnano il simbolo sulla lavagna e **lo mostrano a tutti**.\n3. Ogni {team.human} **annota il simbolo** in segreto accanto alla parola che ritiene giusta. Raddrizza le carte.\n\n{team.alien:I|Le} {team.aliens} possono averti frainteso: preparati a correggere gli appunti. La fila in basso della plancia Appunti è per i simboli che non sai ancora collocare.\n\n# 2 · I desideri {team.alien:dei|delle} {team.aliens}\nRosso, Blu e Verde svolgono un turno a testa:\n\n1. Descrivi **un tuo desiderio** con uno o più simboli, già insegnati o no. Una **linea orizzontale sopra** un simbolo significa «non».\n2. Ogni {team.human} **segna una casella** della plancia Scelta, in segreto. Tutti rivelano insieme.\n3. Dai un **gettone** a ogni {team.human} che ha segnato un tuo desiderio non ancora esaudito, anche se non è quello descritto.\n4. Metti un gettone anche su ognuna di quelle carte: resta sul tavolo ed è **consegnata**. In un turno se ne può consegnare più di una.\n\nSegnare il desiderio di {team.alien:un altro|un’altra} {team.alien}, o un oggetto che nessuno vuole, non ha effetto."
  example_flying: "volante"
  example_not_flying: "non volante"
  example_alive: "vivo"
  example_big: "grande"
  example_sharp: "affilato"
  example_metal: "metallo"
  example_clock: "l’orologio"
  example_round_1: "{team.human:Un|Una} {team.human} vuole imparare la parola **volante** e ruota il gufo, l’ape e la farfalla."
  example_round_2: "{team.alien:I|Le} {team.aliens} ne mostrano il simbolo. Più tardi il Rosso desidera l’elefante e scrive **vivo, grande, non volante**."
  example_round_3: "{team.human:Un|Una} {team.human} segna l’elefante e ottiene un gettone. {team.human:Un altro|Un’altra} segna il cavallo, desiderio del Blu, e non ottiene nulla."
  rules_end: "# Fine della partita\nLa partita termina **appena {team.alien:un|una} {team.alien} ha 3 oggetti** (5 sul lato B). Vincono {team.alien:quel|quella} {team.alien} e {team.human:il|la} {team.human} con più gettoni. {team.human:I|Le} {team.humans} in parità hanno un minuto per sistemare gli appunti, e vince chi ha più simboli corretti. Se la parità persiste, condividono la vittoria.\n\n## Correzioni (facoltativo)\nOgni due round {team.alien:i|le} {team.aliens} guardano le plance Appunti e cancellano tutti gli errori. Il gioco diventa più facile. In tal caso, {team.human:i|le} {team.humans} in parità condividono la vittoria senza confrontare gli appunti."
  few_title: "Contro il tempo"
  rules_few: "# Preparazione\nUn giocatore è {team.alien:il|la} **{team.alien}**; l’altro o gli altri due sono **{team.humans}**. Preparate e giocate come nelle due pagine precedenti, con queste modifiche:\n\n- Usate il **lato B** della carta Missione. Le caselle **verdi** sono i desideri {team.alien:del|della} {team.alien}. Quelle rosse e blu contano come vuote.\n- {team.alien:Il|La} {team.alien} dispone **9 gettoni rossi** come orologio e indica gli oggetti consegnati con gettoni **verdi**.\n\n# Un round\n1. **Pagate un gettone rosso** dall’orologio.\n2. Ogni {team.human} ruota da 2 a 4 carte e {team.human:gli|le} viene mostrato un simbolo.\n3. {team.alien:Il|La} {team.alien} descrive un desiderio e {team.human:i|le} {team.humans} segnano la loro scelta.\n4. Ogni volta che almeno {team.human:un|una} {team.human} segna una **casella nera**, pagate **un altro** gettone rosso.\n\n## Con {team.human:un|una} {team.human}\nHai **due tentativi**, uno dopo l’altro. Il secondo decade se il primo va a segno. Puoi anche rinunciarvi, per timore di una casella nera.\n\n## Con due {team.humans}\nAvete un tentativo a testa e rivelate insieme. {team.alien:Il|La} {team.alien} premia ogni successo con un gettone **blu** o, se sono finiti, con uno rosso della riserva.\n\n# Fine della partita\nLa partita termina quando sono stati consegnati **8 oggetti**, o quando va pagato un gettone rosso e **non ne restano**."
  example_few: "Il primo round costa un gettone rosso. {team.alien:Il|La} {team.alien} desidera il pugnale e scrive **affilato, metallo**. {team.human:L’unico|L’unica} {team.human} prova con l’ascia: casella nera, e se ne va un altro gettone rosso. Al secondo tentativo sceglie il pugnale, che riceve un gettone verde."
  score_title: "In due, il risultato è comune"
  score_1: "Nessuna intesa"
  score_2: "Scarsa intesa"
  score_3: "Ci siete quasi"
  score_4: "Intesa perfetta"
  rules_three: "Contate gli oggetti consegnati. **Con tre giocatori** vince invece {team.human:il|la} {team.human} con più gettoni."
  rulebook_teams: |
    # Preparazione
    1. Sedetevi di fronte, **{team.aliens} + {team.humans}**: 2+2 in quattro, 2+3 in cinque, 3+3 in sei, 3+4 in sette.
  rulebook_table: |
    # Preparazione
    1. Sedetevi gli uni di fronte agli altri: **{table.aliens, plural, one {# {team.alien}} other {# {team.aliens}}}** da un lato e **{table.egyptians, plural, one {# {team.human}} other {# {team.humans}}}** dall’altro.
  rulebook_players: "{players, plural, one {# giocatore} other {# giocatori}}"
  rulebook_objects: "2. Mescolate le carte Oggetto e disponetene **25 in una griglia 5×5**, tutte in verticale."
  rulebook_aliens: |
    3. {team.alien:I|Le} {team.aliens} posano una **plancia Lingua** a caso dietro il loro schermo, e la lavagna accanto. {team.alien:Ognuno|Ognuna} sceglie un colore e ne prende **i gettoni**; in due, rosso e blu. Rosso inizia, perciò gli altri hanno più desideri.
    4. Mettono una **carta Missione** a caso nel supporto, dietro lo schermo, in un verso qualsiasi, con il lato scelto verso di sé: sul **lato A**, la visita lampo, si vince con 3 oggetti; sul **lato B**, il lungo soggiorno, con 5.
  rulebook_alien: |
    3. {team.alien:Il|La} {team.alien} posa una **plancia Lingua** a caso e i gettoni dietro uno schermo, e la lavagna accanto. **9 gettoni rossi** sono l’orologio.
    4. Mette una **carta Missione** a caso nel supporto, dietro lo schermo, in un verso qualsiasi, con il **lato B** verso di sé. Le caselle **verdi** sono desideri, quelle **nere** costano tempo. Le altre contano come vuote.
  rulebook_humans: "5. {human_count, plural, =1 {{team.human:Il|La} {team.human}} other {Ogni {team.human}}} prende uno **schermo**, vi accosta una **plancia Appunti** e ci posa sopra una **plancia Scelta**. Usa **un lato qualsiasi** della plancia Appunti, senza cambiarlo. Ogni retro ha le parole in un ordine diverso, così la mano non svela nulla."
  rulebook_first_player: "6. Inizia ogni round {team.human:il|la} {team.human} che parla più lingue."
  rulebook_blank: "Le caselle nere e quelle di un colore che nessuno usa contano come vuote."
  rulebook_before: "Potete iniziare con le **Prime parole** (pagina 4)."
  rulebook_winners: |
    # Due vincitori
    Tra {team.alien:i|le} {team.aliens} vince {team.alien:il primo|la prima} **{team.alien}** che riceve 3 oggetti desiderati (5 sul lato B). Tra {team.human:i|le} {team.humans} vince {team.human:il|la} **{team.human}** che a quel punto ha più gettoni Favore.
  rulebook_goal: |
    # Lo scopo
    Consegnate **8 oggetti** tra quelli che {team.alien:il|la} {team.alien} desidera, prima che l’orologio si esaurisca. Avete al massimo nove round.{human_count, plural, =1 {} other { Vince {team.human:il|la} {team.human} con più gettoni.}}
  rulebook_map: "**La carta Missione è una mappa del tavolo,** come lo vede {team.alien:il|la} {team.alien}: la fila in basso è la più vicina. Ogni casella verde indica un oggetto desiderato."
  rulebook_alien_seat: "Qui siede {team.alien:il|la} {team.alien}"
  rulebook_human_seat: "Qui siede {team.human:il|la} {team.human}"
  rulebook_black_cell: "Perdita di tempo"
  rulebook_ask: |
    # 1 · Le domande {team.human:dei|delle} {team.humans}
    In senso orario, ogni {team.human} svolge un turno:

    1. Pensa a una parola della tua plancia Appunti. **Ruota da 1 a 5 carte** di traverso (da 2 a 4 sul lato B), tutte adatte a quella parola, anche se hanno un gettone.
    2. Indicando la plancia Lingua, {team.alien:i|le} {team.aliens} concordano in segreto la parola più adatta, anche se lo è poco. Ne disegnano il simbolo sulla lavagna e **lo mostrano a tutti**, col bordo segnato in basso.
    3. Ogni {team.human} **annota il simbolo** in segreto accanto alla parola che ritiene giusta. Raddrizza le carte.
  rulebook_notes: "Potrebbero averti frainteso: correggi gli appunti quando vuoi. La fila in basso della plancia Appunti è per i simboli che non sai ancora collocare."
  rulebook_order: |
    # 2 · I desideri {team.alien:dei|delle} {team.aliens}
    Rosso, Blu e Verde svolgono un turno a testa. Un desiderio è **non esaudito** finché la sua carta non ha un gettone.
  rulebook_order_two: |
    # 2 · I desideri {team.alien:dei|delle} {team.aliens}
    Rosso e Blu svolgono un turno a testa, in quest’ordine. Un desiderio è **non esaudito** finché la sua carta non ha un gettone.
  rulebook_wish: |
    1. Descrivi sulla lavagna **un tuo desiderio non esaudito** con uno o più simboli, già insegnati o no. Una **linea orizzontale sopra** un simbolo significa «non».
    2. Ogni {team.human} **segna una casella** della plancia Scelta, in segreto. Tutti rivelano insieme.
    3. Dai un **gettone del tuo colore** a ogni {team.human} che ha segnato un tuo desiderio non esaudito, anche se non è quello descritto.
    4. Mettine uno anche su ognuna di quelle carte: resta sul tavolo ed è **consegnata**. In un turno se ne può consegnare più di una. Poi cancellate i segni.

    I desideri altrui e le caselle vuote non hanno effetto. Dopo {team.alien:l’ultimo|l’ultima} {team.alien} inizia un nuovo round.
  rulebook_reveal: |
    ## Segnare e rivelare
    La plancia Scelta è una mappa del tavolo: tieni il **bordo blu** lontano da te. Segnala sopra la plancia Appunti. Per rivelarla, prendi solo quella e posala **davanti allo schermo**, che resta fermo e nasconde i tuoi appunti.
  rulebook_view: "L’esempio mostra il punto di vista {team.alien:dei|delle} {team.aliens}: per questo il bordo blu delle plance Scelta è in basso."
  rulebook_clock: |
    # L’orologio
    All’inizio di **ogni round** pagate un gettone rosso dall’orologio. Rivelare **caselle nere** ne costa **un altro**: uno solo, ma ogni volta, anche per la stessa casella. Chiunque può chiedere quanti ne restano.
  rulebook_clock_ask: |
    # 1 · Le domande
    {human_count, plural, =1 {{team.human:Il|La} {team.human}} other {Ogni {team.human}}} svolge un turno:

    1. Pensa a una parola della tua plancia Appunti. **Ruota da 2 a 4 carte** di traverso, tutte adatte a quella parola, anche se hanno un gettone.
    2. {team.alien:Il|La} {team.alien} sceglie la parola più adatta, anche se lo è poco, ne disegna il simbolo sulla lavagna e **lo mostra**, col bordo segnato in basso.
    3. {human_count, plural, =1 {{team.human:Il|La} {team.human}} other {Ogni {team.human}}} **annota il simbolo** in segreto accanto alla parola che ritiene giusta. Raddrizza le carte.
  rulebook_clock_wish: |
    # 2 · Il desiderio
    Un desiderio è **non esaudito** finché la sua carta non ha un gettone.

    1. {team.alien:Il|La} {team.alien} descrive sulla lavagna **un desiderio non esaudito** con uno o più simboli, già insegnati o no. Una **linea orizzontale sopra** un simbolo significa «non».
    2. {human_count, plural, =1 {{team.human:Il|La} {team.human}} other {Ogni {team.human}}} **segna una casella** della plancia Scelta, in segreto, e la rivela.
    3. Ogni desiderio non esaudito è un **successo**, anche se non è quello descritto. La sua carta riceve un **gettone verde**, resta sul tavolo ed è **consegnata**. Poi cancellate i segni.
  rulebook_with_one: "## Con {team.human:un|una} {team.human}"
  rulebook_one_human: "Hai **due tentativi** di seguito per gli stessi simboli. Il secondo decade se il primo va a segno. Puoi anche rinunciarvi, per timore di una casella nera. Il risultato è comune."
  rulebook_with_two: "## Con due {team.humans}"
  rulebook_two_humans: "Avete un tentativo a testa e rivelate insieme. Ogni successo vale un **gettone blu**, anche se avete segnato la stessa carta."
  rulebook_spare: "Se finiscono, usate i rossi della riserva."
  rulebook_changes: |
    # Preparazione
    Un giocatore è {team.alien:il|la} **{team.alien}**; l’altro o gli altri due sono **{team.humans}**. Valgono le pagine precedenti, con le modifiche di questa. I punti 3 e 4 della preparazione diventano:
  rulebook_changed_round: |
    # Un round
    {team.human:I|Le} {team.humans} ruotano **da 2 a 4 carte**. Ogni desiderio non esaudito che viene segnato è un **successo**: la sua carta riceve un **gettone verde**.
  ending_title: "Fine e varianti"
  rulebook_end: |
    # Fine della partita
    La partita termina **appena {team.alien:un|una} {team.alien} ha 3 oggetti** (5 sul lato B). Assegnate i gettoni di quel turno, ma non giocate il resto del round. Vincono {team.alien:quel|quella} {team.alien} e {team.human:il|la} {team.human} con **più gettoni**, sommando tutti i colori.
  rulebook_tie: "{team.human:I|Le} {team.humans} in parità hanno un minuto per sistemare gli appunti, e vince chi ha più simboli corretti. Se la parità persiste, condividono la vittoria."
  rulebook_to_win: "Gli oggetti consegnati che servono per vincere"
  rulebook_clock_end: |
    # Fine della partita
    La partita termina quando sono stati consegnati **almeno 8 oggetti**, o quando va pagato un gettone rosso e **non ne restano**. I successi di quel turno contano ancora. Contate gli oggetti consegnati e leggete il risultato qui sotto.
  rulebook_three: "**Con tre giocatori** vince {team.human:il|la} {team.human} con più gettoni. {team.alien:Il|La} {team.alien} non ha rivali e punta al risultato migliore: più oggetti possibile."
  rulebook_result: "Il risultato"
  rulebook_talk: |
    # Che cosa si può dire
    - **Non pronunciate mai le parole** delle plance (salvo le Prime parole) e non date indizi con la voce o a gesti. Non discutete di appunti, scelte o desideri.
    - Disegnate solo simboli della plancia Lingua e la linea del «non».
    - Dopo aver rivelato, dite solo quali segni {colour_count, plural, =1 {valgono o costano} other {valgono}} un gettone.
    - Potete sempre parlare di regole, punteggio e turni, e chiedere di vedere la lavagna più a lungo.
  rulebook_options: |
    ## Prime parole (facoltativo)
    Prima di iniziare, {human_count, plural, =1 {{team.human:il|la} {team.human}} other {ogni {team.human}}} dice una parola ad alta voce, e il suo simbolo viene mostrato a tutti. È consigliato alla prima partita e con al massimo due {team.humans}.

    ## Correzioni (facoltativo)
    Ogni due round passate le plance Appunti all’altro lato del tavolo, per far cancellare tutti gli errori. Il gioco diventa più facile.{human_count, plural, =1 {} other { In caso di parità la vittoria è allora condivisa, senza confrontare gli appunti.}}
  rulebook_exact: |
    # Desiderio esatto (facoltativo)
    *Questa regola è nostra e non è nel gioco pubblicato.* È per chi conosce il gioco e vuole che scrivere bene conti più della fortuna.

    Prima di descrivere un desiderio, **segnalo in segreto** sulla **plancia Desiderio**, come sulla carta Missione. In questo turno **conta solo quel desiderio**. Mostra la plancia solo se qualcuno lo indovina. Ogni altro desiderio è un errore e resta non esaudito; non dire che è un desiderio.
  rulebook_exact_tables: "La regola è adatta fino a cinque giocatori; in cinque, usate il lato A. In sei o sette, Rosso vince troppo spesso."
  rulebook_side: "Lato {side}"
  rulebook_cells: "Caselle per carta Missione"
  rulebook_exact_counts: "Va bene ogni carta Missione; queste sono state le migliori in simulazioni con gli oggetti standard. Per stamparle:"
  rulebook_exact_kit: "**Questo kit è fatto per la variante Desiderio esatto.** Usatela: conta solo il desiderio descritto."
  rulebook_reminders_title: "Da non dimenticare"
  rulebook_reminders: |
    - Un desiderio è **non esaudito** finché la sua carta non ha un gettone.
    - Ogni {team.alien} assegna i gettoni di **un colore**. Per {team.human:i|le} {team.humans} valgono tutti uguale.
    - Per rivelare, posa solo la plancia Scelta **davanti** allo schermo.
    - Va bene **un lato qualsiasi** della plancia Appunti.
    - **Nessun indizio** con la voce o a gesti.
    - **Desiderio esatto,** variante nostra: segna prima il desiderio in segreto. Conta solo quello.
  screen_table_end: |
    # Fine della partita
    Vince subito {team.alien:il primo|la prima} {team.alien} con **3 oggetti** (5 sul lato B), insieme a chi ha **più gettoni** tra {team.human:i|le} {team.humans}.
  screen_egyptian_turn_two: |
    # 1 · Chiedi
    Ogni {team.human}, in senso orario:

    1. **Ruota 1–5 carte** con una parola in comune (2–4 sul lato B).
    2. {team.alien:I|Le} {team.aliens} mostrano il simbolo della parola che hanno capito.
    3. Tutti **lo annotano** in segreto. Raddrizza le carte.

    # 2 · Scegli
    Per il Rosso, poi il Blu:

    1. Leggi i simboli {team.alien:del|della} {team.alien}.
    2. **Segna una casella** sulla plancia Scelta, bordo blu verso {team.alien:i|le} {team.aliens}.
    3. Rivelate insieme. Se hai segnato un desiderio non esaudito di {team.alien:questo|questa} {team.alien}, ottieni un **gettone**.
  screen_alien_turn_two: |
    # 1 // Insegna
    Per ogni {team.human}, a turno:

    1. {team.human:Il|La} {team.human} ruota **1–5 carte** (2–4 sul lato B).
    2. Concordate in segreto **una parola** comune alle carte.
    3. Disegnatene il **simbolo** e mostratelo a tutti.

    # 2 // Desidera
    Il Rosso, poi il Blu:

    1. Descrivi **un desiderio** con simboli a piacere. Una linea sopra significa «non».
    2. {team.human:I|Le} {team.humans} segnano una casella a testa e rivelano insieme.
    3. Per **qualsiasi** tuo desiderio non esaudito che sia stato segnato: un gettone a chiunque l’abbia scelto e uno sulla carta.
  screen_open: "Un desiderio è **non esaudito** se la carta non ha gettoni."
  screen_exact: "**Desiderio esatto:** conta solo quello segnato prima in segreto."
  screen_clock_turn: |
    # 1 · Le domande
    Pagate un **gettone rosso**. Poi, per ogni {team.human}:

    1. Ruota **2–4 carte** con una parola in comune.
    2. {team.alien:Il|La} {team.alien} ne mostra il **simbolo**.
    3. **Annotalo** in segreto. Raddrizza le carte.

    # 2 · Il desiderio
    1. {team.alien:Il|La} {team.alien} descrive **un desiderio**.
    2. **Segna una casella** e rivelala.
    3. Un desiderio non esaudito riceve un **gettone verde**. Una **casella nera** ne costa uno rosso.
  screen_clock_end: |
    # Fine della partita
    Sono stati consegnati **8 oggetti**, o va pagato un gettone rosso e **non ne restano**.
  screen_one_human: "Dopo un errore, {team.human:il|la} {team.human} ha **un altro tentativo**."
  screen_two_humans: "Ogni successo vale un **gettone blu**. Vince {team.human:il|la} {team.human} che ne ha di più."
  quick_rules: "# Preparazione\n- Fino a **3 {team.aliens}** e fino a **4 {team.humans}**, gli uni di fronte agli altri.\n- Disponete **25 oggetti**, 5×5.\n- **{team.Aliens}:** schermo, lavagna, gettoni, una plancia Lingua e una carta Missione nel supporto. La sua **fila in basso** è quella più vicina a loro.\n- Ogni {team.alien} prende un **colore**. In due: rosso e blu.\n- **Ogni {team.human}:** schermo, plancia Appunti e plancia Scelta, **bordo blu** verso {team.alien:i|le} {team.aliens}.\n- Inizia {team.human:il|la} {team.human} che parla più lingue.\n\n# I due lati\n- **A, visita lampo:** si ruotano 1–5 carte; si vince con 3 oggetti.\n- **B, lungo soggiorno:** si ruotano 2–4 carte; si vince con 5 oggetti.\n\n# Sempre\n- **Non pronunciate mai le parole.**\n- Plance e carta Missione restano dietro gli schermi.\n- Una **linea sopra** un simbolo significa «non».\n\n# 1 · Domande\nIn senso orario, ogni {team.human}:\n\n1. **Ruota carte** con una parola in comune.\n2. {team.alien:I|Le} {team.aliens} concordano la parola e **ne mostrano il simbolo** a tutti.\n3. Tutti lo **annotano** in segreto. Raddrizzate le carte.\n\n# 2 · Desideri\n{team.alien:Il|La} {team.alien} {team.alien:rosso|rossa}, poi {team.alien:il|la} blu, poi {team.alien:il|la} verde:\n\n1. **Descrive un desiderio** con simboli a piacere, insegnati o no.\n2. Ogni {team.human} **segna una casella** in segreto. Rivelate insieme.\n3. **Qualsiasi desiderio non esaudito di {team.alien:questo|questa} {team.alien}:** un gettone a chiunque l’abbia segnato e uno sulla carta, che è consegnata e resta sul tavolo.\n4. **Ogni altra casella:** nulla.\n\n# Fine della partita\n- Appena {team.alien:un|una} {team.alien} ha **3 oggetti** (lato B: 5). {team.alien:Quel|Quella} {team.alien} vince.\n- Vince anche {team.human:il|la} {team.human} con **più gettoni**.\n- **Parità:** un minuto per sistemare gli appunti, poi vince chi ha più simboli corretti. Ancora pari: vittoria condivisa.\n\n# Varianti\n- **Prime parole:** prima di iniziare, ogni {team.human} dice una parola e tutti ne vedono il simbolo.\n- **Correzioni:** ogni due round {team.alien:i|le} {team.aliens} cancellano gli errori. In parità, vittoria condivisa.\n\n# 2–3 giocatori\n- {team.alien:Un|Una} {team.alien}, **lato B**, caselle **verdi**. I gettoni verdi indicano le consegne.\n- **9 gettoni rossi** fanno da orologio. Ogni round ne costa uno.\n- Una **casella nera** segnata ne costa un altro, non importa in quanti la segnino.\n- **{team.human:Un|Una} {team.human}:** due tentativi di seguito. Il secondo è facoltativo e decade dopo un successo.\n- **Due {team.humans}:** i successi danno gettoni blu, poi rossi della riserva. Vince chi ne ha di più.\n- **Fine:** 8 oggetti, o va pagato un gettone rosso e non ne restano.\n- **Risultato in due:** 0–3 nessuna intesa, 4–5 scarsa, 6–7 ci siete quasi, 8 perfetta."
  earth_credits: |
    **Kit non ufficiale.** First Contact è un gioco di Damir Khousnatdinov, pubblicato da Cosmodrome Games e HUCH! nel 2019. Autore ed editori sono estranei a questo kit, che non contiene loro testi né illustrazioni. Se ti piace, compra il loro gioco.

    Creato con xenodeck {version} (licenza MIT), con disegni propri. Altre immagini: Twemoji, di Twitter, Inc. e altri collaboratori, CC BY 4.0 (creativecommons.org/licenses/by/4.0), con l’aggiunta di un contorno. Caratteri: Alegreya Sans, Rubik, Chakra Petch e FiraGO, SIL Open Font License.
  earth_idea: |
    # L’idea
    Un disco volante è atterrato alle porte della città. L’equipaggio ha attraversato la galassia per qualche souvenir e {team.human:i|le} {team.humans} lo accontenterebbero volentieri, ma non c’è dizionario che tenga.

    Così {team.human:i|le} {team.humans} indicano oggetti e imparano la scrittura {team.alien:dei|delle} {team.aliens}, un simbolo alla volta. Poi {team.alien:i|le} {team.aliens} scrivono i loro desideri, e la Terra trattiene il fiato.

    # Due vincitori
    Tra {team.alien:i|le} {team.aliens} vince {team.alien:il primo|la prima} **{team.alien}** che riceve 3 oggetti desiderati. Tra {team.human:i|le} {team.humans} vince {team.human:il|la} **{team.human}** che a quel punto ha più gettoni Favore.

    **È vietato pronunciare le parole delle plance.** Parlano solo le carte ruotate e i simboli scritti.
  deck_example_setup: "**La carta Missione è una mappa del tavolo,** visto {team.alien:dai|dalle} {team.aliens}: la fila in basso è quella più vicina a loro. Qui il Rosso desidera queste carte: *{example.wishes}*. Nessuno vuole gli oggetti delle caselle vuote."
  deck_example_round_1: "{team.human:Un|Una} {team.human} vuole imparare la parola **{example.word}** e ruota: *{example.turned}*."
  deck_example_round_2: "{team.alien:I|Le} {team.aliens} ne mostrano il simbolo. Più tardi il Rosso desidera la carta *{example.wish}* e scrive **{example.clue}**."
  deck_example_round_3: "{team.human:Un|Una} {team.human} segna la carta *{example.wish}* e ottiene un gettone. La carta *{example.miss}*, desiderio del Blu, non dà nulla."
  deck_example_not: "non {word}"
  deck_example_few: "Il primo round costa un gettone rosso. {team.alien:Il|La} {team.alien} desidera la carta *{example.wish}* e scrive **{example.clue}**. {team.human:L’unico|L’unica} {team.human} prova con la carta *{example.miss}*: casella nera, e se ne va un altro gettone rosso. Al secondo tentativo sceglie la carta *{example.wish}*, che riceve un gettone verde."
  named_example_two: "Il primo round costa un gettone rosso. {team.alien:Il|La} {team.alien} desidera la carta *{example.wish}* e scrive **{example.clue}**. {team.human:Un|Una} {team.human} segna *{example.miss}*: casella nera, e se ne va un altro rosso. {team.human:L’altro|L’altra} segna *{example.wish}* e ottiene un gettone blu; la carta ne riceve uno verde."
  unnamed_example_round_1: "{team.human:Un|Una} {team.human} vuole imparare una parola e ruota tre carte adatte."
  unnamed_example_round_2: "{team.alien:I|Le} {team.aliens} ne mostrano il simbolo. Più tardi il Rosso descrive un desiderio. La **linea sopra** significa «non»."
  unnamed_example_round_3: "{team.human:Un|Una} {team.human} segna il desiderio del Rosso e ottiene un gettone. {team.human:Un altro|Un’altra} segna un desiderio del Blu e non ottiene nulla."
  unnamed_example_few: "Il primo round costa un gettone rosso. {team.alien:Il|La} {team.alien} descrive un desiderio con due simboli. {team.human:L’unico|L’unica} {team.human} prova con una casella nera, e se ne va un altro gettone rosso. Al secondo tentativo sceglie una casella verde, la cui carta riceve un gettone verde."
  unnamed_example_two: "Il primo round costa un gettone rosso. {team.alien:Il|La} {team.alien} descrive un desiderio con due simboli. {team.human:Un|Una} {team.human} segna una casella nera, e se ne va un altro gettone rosso. {team.human:L’altro|L’altra} segna un desiderio e ottiene un gettone blu; la carta ne riceve uno verde."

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
