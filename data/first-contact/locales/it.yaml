format: 1
credit: Tradotto da un modello linguistico, senza revisione umana. (model-translated)
pack:
  name: First Contact
words:
  alive: vivo
  big: grande
  food: cibo
  danger: pericolo
  round: rotondo
  solid: solido
  liquid: liquido
  sharp: affilato
  human: umano
  plant: pianta
  tool: attrezzo
  weapon: arma
  metal: metallo
  beautiful: bello
  clothing: indumento
  long: lungo
  lightweight: leggero
  bright: luminoso
  flying: volante
  valuable: prezioso
  warm: caldo
  defence: difesa
  knowledge: sapere
  fast: veloce
  power: potere
objects:
  elephant: Elefante
  key: Chiave
  pyramid: Piramide
  bee: Ape
  pharaoh: Faraone
  onion: Cipolla
  hippo: Ippopotamo
  shirt: Camicia
  horse: Cavallo
  bowl: Ciotola
  sarcophagus: Sarcofago
  feather: Piuma
  house: Casa d’argilla
  scorpion: Scorpione
  hammer: Martello
  butterfly: Farfalla
  chair: Sedia
  lightning: Fulmine
  sphinx: Sfinge
  milk: Latte
  obelisk: Obelisco
  mouse: Topo
  reed-boat: Barca di canne
  ring: Anello
  chariot: Biga
  grapes: Uva
  temple: Tempio
  needle: Ago
  fortress: Fortezza
  lotus: Loto
  well: Pozzo
  falcon: Falco
  river: Fiume
  helmet: Elmo
  desert: Deserto
  flute: Flauto
  oven: Forno
  fish: Pesce
  papyrus: Papiro
  shield: Scudo
  wheat: Grano
  mirror: Specchio
  queen: Regina
  rock: Masso
  scribe: Scriba
  fire: Fuoco
  soldier: Soldato
  honey: Miele
  dancer: Danzatrice
  axe: Ascia
  farmer: Contadino
  comet: Cometa
  mummy: Mummia
  watermelon: Anguria
  cobra: Cobra
  crown: Corona
  scarab: Scarabeo
  spear: Lancia
  ibis: Ibis
  gold: Oro
  throne: Trono
  egg: Uovo
  dress: Vestito
  crocodile: Coccodrillo
  sandals: Sandali
  sun: Sole
  necklace: Collana
  donkey: Asino
  armour: Armatura
  rainbow: Arcobaleno
  sword: Spada
  duck: Anatra
  sickle: Falcetto
  moon: Luna
  fan: Ventaglio
  ox: Bue
  cloak: Mantello
  gem: Gemma
  oil-lamp: Lampada a olio
  giraffe: Giraffa
  torch: Fiaccola
  turtle: Tartaruga
  harp: Arpa
  leopard: Leopardo
  sundial: Meridiana
  monkey: Scimmia
  wine: Vino
  ladder: Scala
  perfume: Profumo
  camel: Dromedario
  map: Mappa
  lion: Leone
  stone-tablet: Stele
  cat: Gatto
  soup: Zuppa
  bow: Arco
  rope: Corda
  owl: Gufo
  vase: Vaso
  dog: Cane
  scroll: Pergamena
  hedgehog: Riccio
  scales: Bilancia
  ram: Ariete
  dagger: Pugnale
  cucumber: Cetriolo
  star: Stella
  meat: Carne
  boomerang: Boomerang
  bread: Pane
  whirlwind: Tornado
  palm: Palma
  drum: Tamburo
  log: Ceppo
  baby: Neonato
  rain: Pioggia
  saw: Sega
  olives: Olive
  basket: Cesto
  bone: Osso
strings:
  rules_name: Regolamento
  objects_name: Carte Oggetto
  tasks_name: Carte Missione
  languages_name: Plance Lingua
  notes_name: Plance Appunti
  choices_name: Plance Scelta
  screens_name: Schermi
  writing_name: Lavagna
  stand_name: Supporto
  tokens_name: Gettoni Favore
  box_name: Astuccio
  note_pad_name: Fogli Appunti
  choice_pad_name: Fogli Scelta
  deal_name: Scenario
  slug_front: '{components}  ·  foglio {sheet} di {sheets}, fronte  ·  tagliare da questo lato  ·  seme {seed}'
  slug_back: '{components}  ·  foglio {sheet} di {sheets}, retro'
  slug_blank: Foglio {sheet} di {sheets}, retro  ·  vuoto, per tenere abbinate le pagine seguenti
  language_number: Lingua {language.id}
  negation_hint: Una linea sopra un simbolo significa «non».
  notes_title: Plancia Appunti
  notes_front: Fronte
  notes_back: Retro {number}
  notes_sorted: A–Z
  notes_unknown: Simboli sconosciuti
  choices_title: Plancia Scelta
  choices_far: Fila lontana, lato alieni
  choices_near: Fila vicina, dal tuo lato
  writing_title: Lavagna
  writing_bottom: Questo bordo in basso
  stand_title: Supporto
  stand_cut: Taglia
  stand_steps: Taglia le due fessure. Piega sul tratteggio, apri a V e infila la carta Missione nelle fessure.
  egyptians: Egizi
  aliens: Alieni
  cell_R: Desiderio del Rosso
  cell_B: Desiderio del Blu
  cell_G: Desiderio del Verde
  cell_X: Ritardo (2–3 giocatori)
  pad_name: Nome
  note_pad_title: Appunti
  choice_pad_title: Scelte
  choice_pad_hint: Una griglia per tentativo. Tieni le frecce verso gli alieni.
  box_line: |-
    2–7 giocatori
    dai 12 anni
  box_glue: Colla
  box_steps: Taglia lungo le linee continue. Incidi e piega quelle tratteggiate, incolla la linguetta laterale e infila le due alette.
  layout_title: Il tavolo
  wishes_title: I desideri
  deal_public: Per tutti
  deal_secret: Solo per gli alieni
  deal_other: 'retro: {object.other}'
  deal_table: '{table.aliens, plural, one {# alieno} other {# alieni}}  ·  {table.egyptians, plural, one {# egizio} other {# egizi}}  ·  lato {table.side}  ·  seme {seed}'
  deal_layout_steps: |
    Disponete queste carte come in figura, poi giocate come al solito. In piccolo è indicato l’altro lato di ogni carta.
  deal_card_foot: Questo bordo verso di voi
  deal_wishes_steps: |
    # Tenete nascosto questo foglio
    La carta a sinistra è fatta apposta per questo tavolo. Ritagliatela e mettetela nel supporto con il **bordo segnato in basso**. A differenza delle altre carte Missione, non va ruotata.

    La figura in alto mostra gli stessi desideri sugli oggetti, visti dai vostri posti.
  screen_silence: |
    # Ricorda
    Non pronunciare mai le **parole** e tieni nascoste le plance.

    Una **linea sopra** un simbolo significa «non».

    Copia i simboli che non conosci nella **fila in basso** della plancia Appunti.
  screen_egyptian_turn: |
    # 1 · Chiedi
    Ogni egizio, in senso orario:

    1. **Ruota 1–5 carte** con una parola in comune (2–4 sul lato B).
    2. Gli alieni mostrano il simbolo della parola che hanno capito.
    3. Tutti **lo annotano** in segreto. Raddrizza le carte.

    # 2 · Scegli
    Per il Rosso, poi il Blu, poi il Verde:

    1. Leggi i simboli dell’alieno.
    2. **Segna una casella** sulla plancia Scelta, bordo blu verso gli alieni.
    3. Rivelate insieme. Ogni desiderio non esaudito di questo alieno ti dà un **gettone**.
  screen_egyptian_end: |
    # Fine partita
    Un alieno ha **3 oggetti** (5 sul lato B). Vince l’egizio con **più gettoni**.

    # 2–3 giocatori
    Consegnate **8 oggetti** prima che finiscano i 9 gettoni rossi.
  screen_alien_card: |
    # Carta Missione
    La sua **fila in basso** è la fila di oggetti più vicina a te.

    Le caselle del tuo colore sono i tuoi **desideri**.

    Non pronunciare mai le **parole** e non indicare mai.
  screen_alien_turn: |
    # 1 // Insegna
    Per ogni egizio, a turno:

    1. L’egizio ruota **1–5 carte** (2–4 sul lato B).
    2. Concordate in segreto **una parola** comune alle carte.
    3. Disegnatene il **simbolo** e mostratelo a tutti.

    # 2 // Desidera
    Il Rosso, poi il Blu, poi il Verde:

    1. Descrivi **un desiderio** con simboli a piacere. Una linea sopra significa «non».
    2. Gli egizi segnano una casella a testa e rivelano insieme.
    3. Per **qualsiasi** tuo desiderio non esaudito che sia stato segnato: un gettone a chiunque l’abbia scelto e uno sulla carta.
  screen_alien_end: |
    # Fine partita
    Il primo alieno con **3 oggetti** (5 sul lato B) vince subito.

    # 2–3 giocatori
    Gioca con il **Verde** sul lato B. Paga un gettone rosso a round, più un altro se viene segnata una casella nera.
  cover_title: Copertina, contenuto e montaggio
  cover_line: 2–7 giocatori  ·  dai 12 anni  ·  stampa e gioca
  cover_contents: In questo kit
  contents_objects: '{count, plural, one {carta Oggetto} other {carte Oggetto}}'
  contents_tasks: '{count, plural, one {carta Missione} other {carte Missione}}'
  contents_languages: '{count, plural, one {plancia Lingua} other {plance Lingua}}'
  contents_notes: '{count, plural, one {plancia Appunti} other {plance Appunti}}'
  contents_choices: '{count, plural, one {plancia Scelta} other {plance Scelta}}'
  contents_screens: '{count, plural, one {schermo} other {schermi}}'
  contents_writing: '{count, plural, one {lavagna} other {lavagne}}'
  contents_stand: '{count, plural, one {supporto} other {supporti}}'
  contents_tokens: '{count, plural, one {gettone Favore} other {gettoni Favore}}'
  cover_extras: |
    ## Servono anche
    Forbici o taglierina, e una matita e una gomma a testa. Se plastifichi le plance, usa invece 5 pennarelli cancellabili.
  cover_steps: |
    # Stampa
    1. Scegli **dimensioni effettive** (100%), mai «adatta alla pagina», e controlla il righello qui sotto.
  cover_duplex_long: |
    2. Stampa tutto **fronte-retro**, girando sul **lato lungo**. Prova prima con un foglio di carte e guardalo in controluce.
  cover_duplex_short: |
    2. Stampa tutto **fronte-retro**, girando sul **lato corto**. Prova prima con un foglio di carte e guardalo in controluce.
  cover_manual_any: |
    2. Stampa **fronts.pdf** su un lato. Reinserisci i fogli e stampa **backs.pdf**. Prova prima con qualche foglio di carta comune.
  cover_fold_any: |
    2. Stampa su **un solo lato**. Ritaglia ogni fronte insieme al suo retro, piega sul tratteggio che li separa e **incolla**.
  cover_single_any: |
    2. Stampa su **un solo lato**. Ogni lato Oggetto, Lingua e Missione è così un pezzo a sé: saranno più di quelli elencati qui.
  cover_cards_any: |
    2. Ogni pagina è una faccia, e a ogni fronte segue il suo retro. Una **tipografia** le impagina e taglia al formato finito (TrimBox).
  cover_assembly: |
    3. Per le regole basta la carta comune. Per il resto usa il **cartoncino** più spesso che la stampante accetta, da 200 g/m² in su.

    # Montaggio
    1. **Taglia dal fronte**, da segno a segno. I pezzi vicini hanno un taglio in comune e le crocette indicano gli angoli.
    2. Le **carte** durano di più in bustina. Gli oggetti misurano {card.width} × {card.height} mm.
    3. Le **plance** si usano a matita così come sono. Per i pennarelli cancellabili, plastifica la lavagna e le plance Appunti e Scelta.
    4. **Schermi:** incidi le due linee tratteggiate e piega le ali verso il lato con il testo.
    5. **Supporto:** taglia le due fessure, piega sul tratteggio e apri a V. La carta Missione poggia in entrambe le fessure.
    6. **Gettoni:** taglia il foglio a strisce, poi a quadrati.

    Segue il **regolamento**. Tieni sul tavolo le regole in breve.
  cover_ruler: Questo righello deve misurare 100 mm.
  cover_seed: Seme {seed}
  cover_seed_hint: Stesso seme e stesse opzioni, stesso kit.
  cover_credits: |
    **Kit non ufficiale.** First Contact è un gioco di Damir Khousnatdinov, pubblicato da Cosmodrome Games e HUCH! nel 2019. Autore ed editori sono estranei a questo kit, che non contiene loro testi né illustrazioni. Se ti piace, compra il loro gioco.

    Creato con xenodeck {version} (licenza MIT), con disegni propri. Altre immagini: Twemoji, di Twitter, Inc. e altri collaboratori, CC BY 4.0 (creativecommons.org/licenses/by/4.0), con l’aggiunta di un contorno. Caratteri: Alegreya Sans, Cinzel, Chakra Petch e FiraGO, SIL Open Font License.
  many_players: 4–7 giocatori
  few_players: 2–3 giocatori
  all_players: 2–7 giocatori
  setup_title: Come si gioca
  rules_idea: |
    # L’idea
    Un disco volante è atterrato in riva al Nilo. L’equipaggio vuole portarsi a casa qualcosa e gli egizi lo accontenterebbero volentieri, ma nessuno capisce l’altro.

    Così gli egizi indicano oggetti e imparano la scrittura aliena, un simbolo alla volta. Poi gli alieni scrivono ciò che vogliono, e sperano in bene.

    # Due vincitori
    Tra gli alieni vince il primo **alieno** che riceve 3 oggetti desiderati. Tra gli egizi vince l’**egizio** che a quel punto ha più gettoni Favore.

    **È vietato pronunciare le parole delle plance.** Parlano solo le carte ruotate e i simboli scritti.
  example_egyptians: Qui siedono gli egizi
  example_aliens: Qui siedono gli alieni
  example_setup: |
    **La carta Missione è una mappa del tavolo,** visto dagli alieni: la fila in basso è quella più vicina a loro. Qui il Rosso desidera l’elefante, la luna, il miele e il pugnale. Nessuno vuole gli oggetti delle caselle vuote.
  rules_setup: |
    # Preparazione
    1. Formate due squadre, sedute una di fronte all’altra: fino a **3 alieni** e fino a **4 egizi**. L’ideale è 2 alieni e 2 o 3 egizi.
    2. Mescolate le carte Oggetto e disponetene **25 in una griglia 5×5**, tutte dritte.
    3. Gli alieni condividono il loro schermo, la lavagna, i gettoni e una **plancia Lingua** a caso. Ognuno prende un colore; in due, usano il rosso e il blu.
    4. Pescano una **carta Missione** e la mettono nel supporto, dietro lo schermo, in un verso qualsiasi. Sul **lato A**, la visita lampo, si vince con 3 oggetti. Sul **lato B**, il lungo soggiorno, ne servono 5.
    5. Ogni egizio prende uno **schermo**, una **plancia Appunti** e una **plancia Scelta**, con il bordo blu verso gli alieni. Il fronte delle plance Appunti è uguale per tutti. Ogni retro ha un ordine diverso, così i gesti della mano non svelano nulla.
    6. Inizia l’egizio che parla più lingue.

    ## Prime parole (facoltativo)
    Prima di iniziare, ogni egizio dice una parola e gli alieni ne mostrano il simbolo a tutti. Fatelo alla prima partita e ogni volta che gli egizi sono solo due.
  round_title: Giocare un round
  rules_round: |
    # 1 · Gli egizi chiedono
    In senso orario, ogni egizio svolge un turno:

    1. Pensa a una parola della tua plancia Appunti. **Ruota da 1 a 5 carte** di traverso (da 2 a 4 sul lato B), tutte adatte a quella parola.
    2. Gli alieni concordano in segreto quale parola sembri intendere. Ne disegnano il simbolo sulla lavagna e **lo mostrano a tutti**.
    3. Ogni egizio **annota il simbolo** in segreto accanto alla parola che ritiene giusta. Raddrizza le carte.

    Gli alieni possono averti frainteso: preparati a correggere gli appunti. La fila in basso della plancia Appunti è per i simboli che non sai ancora collocare.

    # 2 · Gli alieni desiderano
    Il Rosso, poi il Blu, poi il Verde svolgono un turno:

    1. Descrivi **un tuo desiderio** con uno o più simboli, già insegnati o no. Una **linea orizzontale sopra** un simbolo significa «non».
    2. Ogni egizio **segna una casella** della plancia Scelta, in segreto. Tutti rivelano insieme.
    3. Dai un **gettone** a ogni egizio che ha segnato un tuo desiderio non ancora esaudito, anche se non è quello descritto.
    4. Metti un gettone anche su ognuna di quelle carte: resta sul tavolo ed è **consegnata**. In un turno se ne può consegnare più di una.

    Il desiderio di un altro alieno, o di nessuno, non ha effetto.
  example_flying: volante
  example_not_flying: non volante
  example_alive: vivo
  example_big: grande
  example_sharp: affilato
  example_metal: metallo
  example_clock: l’orologio
  example_round_1: Un egizio vuole imparare **volante** e ruota il gufo, l’ape e la farfalla.
  example_round_2: Gli alieni ne mostrano il simbolo. Più tardi il Rosso desidera l’elefante e scrive **vivo, grande, non volante**.
  example_round_3: Un egizio segna l’elefante e ottiene un gettone. Un altro segna il cavallo, desiderio del Blu, e non ottiene nulla.
  rules_end: |
    # Fine della partita
    La partita termina **appena un alieno ha 3 oggetti** (5 sul lato B). Vincono quell’alieno e l’egizio con più gettoni. Gli egizi in parità hanno un minuto per sistemare gli appunti, e vince chi ha più simboli corretti. Se la parità persiste, condividono la vittoria.

    ## Correzioni (facoltativo)
    Ogni due round gli alieni guardano le plance Appunti e cancellano tutti gli errori. Il gioco diventa più facile. In tal caso, gli egizi in parità condividono la vittoria senza confrontare gli appunti.
  few_title: Contro il tempo
  rules_few: |
    # Preparazione
    Un giocatore è l’**alieno**; l’altro o gli altri due sono **egizi**. Preparate e giocate come nelle due pagine precedenti, con queste modifiche:

    - Usate il **lato B** della carta Missione. Le caselle **verdi** sono i desideri dell’alieno. Quelle rosse e blu contano come vuote.
    - L’alieno dispone **9 gettoni rossi** come orologio e indica gli oggetti consegnati con gettoni **verdi**.

    # Un round
    1. **Pagate un gettone rosso** dall’orologio.
    2. Ogni egizio ruota da 2 a 4 carte e gli viene mostrato un simbolo.
    3. L’alieno descrive un desiderio e gli egizi segnano la loro scelta.
    4. Ogni volta che almeno un egizio segna una **casella nera**, pagate **un altro** gettone rosso.

    ## Con un egizio
    Hai **due tentativi**, uno dopo l’altro. Il secondo decade se il primo va a segno. Puoi anche rinunciarvi, per timore di una casella nera.

    ## Con due egizi
    Avete un tentativo a testa e rivelate insieme. L’alieno premia ogni successo con un gettone **blu** o, se sono finiti, con uno rosso della riserva.

    # Fine della partita
    La partita termina quando sono stati consegnati **8 oggetti**, o quando va pagato un gettone rosso e **non ne restano**.
  example_few: |
    Il primo round costa un gettone rosso. L’alieno desidera il pugnale e scrive **affilato, metallo**. L’unico egizio prova con l’ascia: casella nera, e se ne va un altro gettone rosso. Al secondo tentativo sceglie il pugnale, che riceve un gettone verde.
  score_title: In due, il risultato è comune
  score_1: Nessuna intesa
  score_2: Scarsa intesa
  score_3: Ci siete quasi
  score_4: Intesa perfetta
  rules_three: |
    Contate gli oggetti consegnati. **In tre giocatori,** vince invece l’egizio con più gettoni.
  quick_title: Regole in breve
  quick_rules: |
    # Preparazione
    - Fino a **3 alieni** di fronte a un massimo di **4 egizi**.
    - Disponete **25 oggetti**, 5×5.
    - **Alieni:** schermo, lavagna, gettoni, una plancia Lingua e una carta Missione nel supporto. La sua **fila in basso** è quella più vicina a loro.
    - Ogni alieno prende un **colore**. In due: rosso e blu.
    - **Ogni egizio:** schermo, plancia Appunti e plancia Scelta, **bordo blu** verso gli alieni.
    - Inizia l’egizio che parla più lingue.

    # I due lati
    - **A, visita lampo:** si ruotano 1–5 carte; si vince con 3 oggetti.
    - **B, lungo soggiorno:** si ruotano 2–4 carte; si vince con 5 oggetti.

    # Sempre
    - **Non pronunciate mai le parole.**
    - Plance e carta Missione restano dietro gli schermi.
    - Una **linea sopra** un simbolo significa «non».

    # 1 · Domande
    In senso orario, ogni egizio:

    1. **Ruota carte** con una parola in comune.
    2. Gli alieni concordano la parola e **ne mostrano il simbolo** a tutti.
    3. Tutti lo **annotano** in segreto. Raddrizzate le carte.

    # 2 · Desideri
    L’alieno rosso, poi il blu, poi il verde:

    1. **Descrive un desiderio** con simboli a piacere, insegnati o no.
    2. Ogni egizio **segna una casella** in segreto. Rivelate insieme.
    3. **Qualsiasi desiderio non esaudito di questo alieno:** un gettone a chiunque l’abbia segnato e uno sulla carta, che è consegnata e resta sul tavolo.
    4. **Ogni altra casella:** nulla.

    # Fine della partita
    - Appena un alieno ha **3 oggetti** (lato B: 5). Quell’alieno vince.
    - Vince anche l’egizio con **più gettoni**.
    - **Parità:** un minuto per sistemare gli appunti, poi vince chi ha più simboli corretti. Ancora pari: vittoria condivisa.

    # Varianti
    - **Prime parole:** prima di iniziare, ogni egizio dice una parola e tutti ne vedono il simbolo.
    - **Correzioni:** ogni due round gli alieni cancellano gli errori. In parità, vittoria condivisa.

    # 2–3 giocatori
    - Un alieno, **lato B**, caselle **verdi**. I gettoni verdi indicano le consegne.
    - **9 gettoni rossi** fanno da orologio. Ogni round ne costa uno.
    - Una **casella nera** segnata ne costa un altro, non importa da quanti.
    - **Un egizio:** due tentativi di seguito. Il secondo è facoltativo e decade dopo un successo.
    - **Due egizi:** i successi danno gettoni blu, poi rossi della riserva. Vince chi ne ha di più.
    - **Fine:** 8 oggetti, o va pagato un gettone rosso e non ne restano.
    - **Risultato in due:** 0–3 nessuna intesa, 4–5 scarsa, 6–7 ci siete quasi, 8 perfetta.
  calibration_name: Calibrazione della stampante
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
  calibration_missed: |
    ## Se una linea esce dalla scala
    La stampante è sfasata di oltre {range} mm. Ristampa il foglio con una correzione approssimativa, come spiega la guida alla stampa.
  calibration_back: Retro. Leggi il foglio dall’altro lato.
