format: 1
credit: "Von einem Sprachmodell übersetzt, nicht von Menschen geprüft. (model-translated)"

pack:
  name: "First Contact"

words:
  alive: "lebendig"
  big: "groß"
  food: "Essen"
  danger: "Gefahr"
  round: "rund"
  solid: "fest"
  liquid: "flüssig"
  sharp: "scharf"
  human: "Mensch"
  plant: "Pflanze"
  tool: "Werkzeug"
  weapon: "Waffe"
  metal: "Metall"
  beautiful: "schön"
  clothing: "Kleidung"
  long: "lang"
  lightweight: "leicht"
  bright: "hell"
  flying: "fliegen"
  valuable: "wertvoll"
  warm: "warm"
  defence: "Abwehr"
  knowledge: "Wissen"
  fast: "schnell"
  power: "Macht"

objects:
  elephant: "Elefant"
  ox: "Ochse"
  key: "Schlüssel"
  ring: "Ring"
  pyramid: "Pyramide"
  sarcophagus: "Sarkophag"
  bee: "Biene"
  falcon: "Falke"
  pharaoh: "Pharao"
  farmer: "Bauer"
  hippo: "Nilpferd"
  lion: "Löwe"
  shirt: "Hemd"
  gloves: "Handschuhe"
  horse: "Pferd"
  giraffe: "Giraffe"
  bowl: "Schale"
  well: "Brunnen"
  house: "Lehmhaus"
  wall: "Stadtmauer"
  scorpion: "Skorpion"
  pufferfish: "Kugelfisch"
  hammer: "Hammer"
  sundial: "Sonnenuhr"
  butterfly: "Schmetterling"
  duck: "Ente"
  chair: "Stuhl"
  boomerang: "Bumerang"
  lightning: "Blitz"
  desert: "Wüste"
  sphinx: "Sphinx"
  stone-tablet: "Steintafel"
  obelisk: "Obelisk"
  cloud: "Wolke"
  mouse: "Maus"
  cat: "Katze"
  reed-boat: "Schilfboot"
  river: "Fluss"
  chariot: "Streitwagen"
  grapes: "Trauben"
  temple: "Tempel"
  vase: "Vase"
  needle: "Nadel"
  saw: "Säge"
  fortress: "Festung"
  shield: "Schild"
  lotus: "Lotus"
  leaves: "Laub"
  flute: "Flöte"
  reed-pen: "Schreibrohr"
  oven: "Ofen"
  oil-lamp: "Öllampe"
  fish: "Fisch"
  meat: "Fleisch"
  papyrus: "Papyrusstaude"
  palm: "Palme"
  wheat: "Weizen"
  cucumber: "Gurke"
  mirror: "Spiegel"
  pearl: "Perle"
  queen: "Königin"
  throne: "Thron"
  scribe: "Schreiber"
  mummy: "Mumie"
  fire: "Feuer"
  torch: "Fackel"
  soldier: "Soldat"
  dancer: "Tänzerin"
  honey: "Honig"
  rain: "Regen"
  axe: "Axt"
  arrow: "Pfeil"
  comet: "Komet"
  whirlwind: "Wirbelsturm"
  watermelon: "Wassermelone"
  egg: "Ei"
  cobra: "Kobra"
  crocodile: "Krokodil"
  crown: "Krone"
  gold: "Gold"
  scarab: "Skarabäus"
  worm: "Wurm"
  spear: "Speer"
  sword: "Schwert"
  dress: "Kleid"
  fan: "Fächer"
  sun: "Sonne"
  drum: "Trommel"
  necklace: "Halskette"
  gem: "Edelstein"
  armour: "Rüstung"
  amulet: "Amulett"
  rainbow: "Regenbogen"
  moon: "Mond"
  cloak: "Umhang"
  belt: "Gürtel"
  turtle: "Schildkröte"
  hedgehog: "Igel"
  leopard: "Leopard"
  dog: "Hund"
  ladder: "Leiter"
  rope: "Seil"
  perfume: "Parfüm"
  drop: "Wassertropfen"
  map: "Landkarte"
  basket: "Korb"
  soup: "Suppe"
  wave: "Riesenwelle"
  bow: "Bogen"
  poison: "Gift"
  owl: "Eule"
  flamingo: "Flamingo"
  scales: "Waage"
  cauldron: "Kessel"
  dagger: "Dolch"
  mace: "Keule"
  log: "Holzklotz"
  rose: "Rose"
  chain: "Kette"
  sceptre: "Zepter"

strings:
  rules_name: "Spielregeln"
  slug_front: "{components}  ·  Bogen {sheet} von {sheets}, Vorderseite  ·  von dieser Seite schneiden  ·  Startwert {seed}"
  slug_back: "{components}  ·  Bogen {sheet} von {sheets}, Rückseite"
  slug_blank: "Bogen {sheet} von {sheets}, Rückseite  ·  leer, damit die folgenden Seiten zusammenpassen"
  cover_title: "Deckblatt, Inhalt und Bastelanleitung"
  cover_contents: "Spielmaterial"
  cover_steps: "# Drucken\n1. Wähle **tatsächliche Größe** (100 %), nie „An Seite anpassen“, und miss das Lineal unten nach."
  cover_duplex_long: "2. Drucke alles **beidseitig**, über die **lange Kante** gewendet. Teste erst einen Kartenbogen und halte ihn gegen das Licht."
  cover_duplex_short: "2. Drucke alles **beidseitig**, über die **kurze Kante** gewendet. Teste erst einen Kartenbogen und halte ihn gegen das Licht."
  cover_manual_any: "2. Drucke **fronts.pdf** einseitig. Lege den Stapel wieder ein und drucke **backs.pdf**. Teste es erst mit ein paar Blatt Normalpapier."
  cover_fold_any: "2. Drucke **einseitig**. Schneide Vorder- und Rückseite am Stück aus, falte an der Strichlinie dazwischen und **verklebe** sie."
  cover_cards_any: "2. Jede Seite zeigt eine Vorder- oder Rückseite, immer im Wechsel. Eine **Druckerei** montiert sie und schneidet am Endformatrahmen."
  cover_ruler: "Dieses Lineal muss 100 mm lang sein."
  cover_seed: "Startwert {seed}"
  cover_seed_hint: "Gleicher Startwert, gleiche Optionen: gleiches Set."
  quick_title: "Kurzregeln"
  calibration_name: "Druckerkalibrierung"
  calibration_print_long: "# Rückseiten ausrichten\n1. Drucke dieses Blatt **beidseitig** in **tatsächlicher Größe** (100 %), über die **lange Kante** gewendet. Nimm Normalpapier und das Fach, aus dem du Karten druckst."
  calibration_print_short: "# Rückseiten ausrichten\n1. Drucke dieses Blatt **beidseitig** in **tatsächlicher Größe** (100 %), über die **kurze Kante** gewendet. Nimm Normalpapier und das Fach, aus dem du Karten druckst."
  calibration_read: |
    2. Halte es vor ein Fenster oder eine Lampe, mit **dieser Seite zu dir**.
    3. Durch jede der vier Skalen scheint eine gerade Linie. Lies auf ein Zehntel genau ab, wo sie **die schräge Linie kreuzt**. Achte auf das Minuszeichen.
    4. Führe den Befehl unten mit einem Namen für deinen Drucker aus und gib A, B, C und D ein.
  calibration_read_for_studio: |
    2. Halte es vor ein Fenster oder eine Lampe, mit **dieser Seite zu dir**.
    3. Durch jede der vier Skalen scheint eine gerade Linie. Lies auf ein Zehntel genau ab, wo sie **die schräge Linie kreuzt**. Achte auf das Minuszeichen.
    4. Kehre zum Browser zurück und gib A, B, C und D ein.
  calibration_missed: |
    ## Wenn eine Linie ihre Skala verfehlt
    Dein Drucker weicht um mehr als {range} mm ab. Drucke das Blatt erneut mit einer groben Korrektur, wie in der Druckanleitung erklärt.
  calibration_back: "Rückseite. Lies das Blatt von der anderen Seite ab."
  objects_name: "Objektkarten"
  tasks_name: "Auftragskarten"
  languages_name: "Sprachtafeln"
  notes_name: "Notiztafeln"
  choices_name: "Wahltafeln"
  screens_name: "Sichtschirme"
  writing_name: "Schreibtafel"
  wish_board_name: "Wunschtafel"
  stand_name: "Kartenhalter"
  tokens_name: "Gunstzeichen"
  box_name: "Faltschachtel"
  note_pad_name: "Notizzettel"
  choice_pad_name: "Tippzettel"
  deal_name: "Szenario"
  language_number: "Sprache {language.id}"
  negation_hint: "Ein Strich über einem Symbol heißt „nicht“."
  notes_title: "Notiztafel"
  notes_front: "Vorderseite"
  notes_back: "Rückseite {number}"
  notes_sorted: "A–Z"
  notes_unknown: "Unbekannte Symbole"
  choices_title: "Wahltafel"
  choices_far: "Hintere Reihe, bei den {team.Aliens.dative}"
  choices_near: "Vordere Reihe, bei dir"
  writing_title: "Schreibtafel"
  writing_bottom: "Diese Kante nach unten"
  wish_board_title: "Wunschtafel"
  stand_title: "Kartenhalter"
  stand_cut: "Schneiden"
  stand_steps: "Beide Schlitze einschneiden. An der Strichlinie falten, zum V öffnen und die Auftragskarte einstecken."
  egyptians: "{team.Humans}"
  aliens: "{team.Aliens}"
  cell_R: "Wunsch von Rot"
  cell_B: "Wunsch von Blau"
  cell_G: "Wunsch von Grün"
  cell_X: "Kostet Zeit (2–3 Personen)"
  pad_name: "Name"
  note_pad_title: "Notizen"
  choice_pad_title: "Tippzettel"
  choice_pad_hint: "Ein Raster pro Tipp. Richte die Pfeile zu den {team.Aliens.dative} aus."
  box_line: |
    2–7 Personen
    ab 12 Jahren
  box_table_line: "Für {table.players} Personen\nab 12 Jahren"
  box_count: "{count, plural, one {# Karte} other {# Karten}}"
  box_glue: "Kleben"
  box_steps: "Durchgezogene Linien schneiden, gestrichelte rillen und falten. Die Seitenlasche festkleben und beide Enden einstecken."
  layout_title: "Die Auslage"
  wishes_title: "Die Wünsche"
  deal_public: "Für alle"
  deal_secret: "Nur für {team.Aliens}"
  deal_other: "Rückseite: {object.other}"
  deal_table: "{table.aliens, plural, one {# {team.Alien}} other {# {team.Aliens}}}  ·  {table.egyptians, plural, one {# {team.Human}} other {# {team.Humans}}}  ·  Seite {table.side}  ·  Startwert {seed}"
  deal_layout_steps: "Legt die Karten wie abgebildet aus und spielt wie gewohnt. Klein gedruckt steht, was die andere Seite jeder Karte zeigt."
  deal_card_foot: "Diese Kante zeigt zu euch"
  deal_wishes_steps: |
    # Haltet dieses Blatt geheim
    Die Karte links ist auf diese Auslage abgestimmt. Schneidet sie aus und steckt sie mit der **markierten Kante nach unten** in den Halter. Anders als andere Auftragskarten darf sie nicht gedreht werden.

    Das Bild oben zeigt dieselben Wünsche auf den Objekten, von euren Plätzen aus gesehen.
  screen_silence: |
    # Denk daran
    Sprich die **Wörter** nie aus und halte deine Tafeln verborgen.

    Ein **Strich über** einem Symbol heißt „nicht“.

    Zeichne unbekannte Symbole in die **unterste Reihe** deiner Notiztafel.
  screen_egyptian_turn: "# 1 · Fragen\n{team.human:Jeder|Jede|Jedes} {team.Human}, im Uhrzeigersinn:\n\n1. **Drehe 1–5 Karten**, zu denen dasselbe Wort passt (Seite B: 2–4).\n2. Die {team.Aliens} zeigen das Symbol, das du ihrer Ansicht nach meinst.\n3. Alle **notieren es** geheim. Drehe die Karten zurück.\n\n# 2 · Wählen\nFür Rot, dann Blau, dann Grün:\n\n1. Lies die Symbole {team.alien:des|der|des} {team.Alien.genitive}.\n2. **Markiere ein Feld** deiner Wahltafel, blaue Kante zu den {team.Aliens.dative}.\n3. Deckt gleichzeitig auf. Triffst du einen offenen Wunsch {team.alien:dieses|dieser|dieses} {team.Alien.genitive}, erhältst du ein **Gunstzeichen**."
  screen_egyptian_end: "# Spielende\n{team.alien:Ein|Eine|Ein} {team.Alien} hat **3 Objekte** (Seite B: 5). {team.human:Der|Die|Das} {team.Human} mit den **meisten Gunstzeichen** gewinnt.\n\n# 2–3 Personen\nLiefert **8 Objekte**, bevor die 9 roten Gunstzeichen ausgehen."
  screen_alien_card: |
    # Auftragskarte
    Ihre **unterste Reihe** ist die Objektreihe direkt vor dir.

    Felder deiner Farbe sind deine **Wünsche**.

    Sprich die **Wörter** nie aus und zeige auf nichts.
  screen_alien_turn: "# 1 // Lehren\nReihum für {team.human:jeden|jede|jedes} {team.Human.accusative}:\n\n1. {team.human:Er|Sie|Es} dreht **1–5 Karten** (Seite B: 2–4).\n2. Einigt euch geheim auf **ein Wort**, das zu allen passt.\n3. Zeichnet das **Symbol** und zeigt es allen.\n\n# 2 // Bitten\nRot, dann Blau, dann Grün:\n\n1. Beschreibe **einen Wunsch** mit beliebigen Symbolen. Ein Strich darüber heißt „nicht“.\n2. Die {team.Humans} markieren je ein Feld und decken gleichzeitig auf.\n3. Für **jeden** deiner offenen Wünsche: ein Gunstzeichen an alle, die ihn markiert haben, und eines auf die Karte."
  screen_alien_end: "# Spielende\n{team.alien:Der|Die|Das} erste {team.Alien} mit **3 Objekten** (Seite B: 5) gewinnt sofort.\n\n# 2–3 Personen\nSpiele **Grün** auf Seite B. Zahle pro Runde ein rotes Gunstzeichen, und noch eines, wenn ein schwarzes Feld markiert wird."
  cover_line: "2–7 Personen  ·  ab 12 Jahren  ·  Print & Play"
  cover_table_line: "Für {table.players} Personen  ·  ab 12 Jahren  ·  Print & Play"
  contents_objects: "{count, plural, one {Objektkarte} other {Objektkarten}}"
  contents_tasks: "{count, plural, one {Auftragskarte} other {Auftragskarten}}"
  contents_languages: "{count, plural, one {Sprachtafel} other {Sprachtafeln}}"
  contents_notes: "{count, plural, one {Notiztafel} other {Notiztafeln}}"
  contents_choices: "{count, plural, one {Wahltafel} other {Wahltafeln}}"
  contents_screens: "{count, plural, one {Sichtschirm} other {Sichtschirme}}"
  contents_writing: "{count, plural, one {Schreibtafel} other {Schreibtafeln}}"
  contents_wish_board: "{count, plural, one {Wunschtafel} other {Wunschtafeln}}"
  contents_stand: "{count, plural, one {Kartenhalter} other {Kartenhalter}}"
  contents_rules: "{count, plural, one {Spielanleitung} other {Spielanleitungen}}"
  contents_box: "{count, plural, one {Faltschachtel} other {Faltschachteln}}"
  contents_note_pad: "{count, plural, one {Notizzettel} other {Notizzettel}}"
  contents_choice_pad: "{count, plural, one {Tippzettel} other {Tippzettel}}"
  contents_tokens: "{count, plural, one {Gunstzeichen} other {Gunstzeichen}}"
  cover_extras: |
    ## Außerdem nötig
    Schere oder Schneidegerät, pro Person Bleistift und Radiergummi. Für laminierte Tafeln stattdessen 5 abwischbare Stifte.
  cover_table_extras: "## Außerdem nötig\nEin Tisch von **{space.length} × {space.depth} cm**, eine Schere, pro Person Bleistift und Radiergummi. Für laminierte Tafeln abwischbare Stifte."
  cover_cut_edges: "**Schneide auf der Vorderseite**, an den Rändern der Teile entlang."
  cover_glue_apart: "Ist ein Teil zu groß zum Falten, sind **beide Seiten einzeln** gedruckt. Klebe sie Rücken an Rücken."
  cover_screens_single: "**Sichtschirme:** zwischen den kleinen Marken an den langen Kanten rillen und die Flügel zur unbedruckten Seite falten."
  cover_cut_order: "**Schneide auf der Vorderseite**, von Marke zu Marke. Ein Schnitt trennt je zwei Teile. **Beginne mit den Schnitten, die kein Teil kreuzen.**"
  cover_screens_slotted: "**Sichtschirme:** die dicken Linien ausschneiden und je zwei Flügel rechtwinklig auf ein Mittelteil stecken, Bilder nach außen. Die Flügel der {team.Aliens} weit öffnen, fast in eine Linie mit dem Mittelteil."
  cover_stand: "**Kartenhalter:** beide Schlitze einschneiden und zum **rechten Winkel** falten, wie die Ecke einer Karte. Die Auftragskarte steckt in beiden Schlitzen."
  cover_single_any: "2. Drucke **einseitig**. Jede Objekt-, Sprach- und Auftragsseite ist dann ein eigenes Teil; es sind also mehr als hier angegeben."
  cover_assembly: "3. Für die Regeln genügt Normalpapier. Nimm für alles andere den dicksten **Karton**, den dein Drucker verträgt, ab 200 g/m².\n\n# Basteln\n1. **Schneide auf der Vorderseite**, von Marke zu Marke. Ein Schnitt trennt je zwei Teile, kleine Kreuze zeigen die Ecken.\n2. **Karten** halten in Hüllen länger. Objektkarten messen {card.width} × {card.height} mm.\n3. **Tafeln** kannst du mit Bleistift beschreiben. Für abwischbare Stifte laminiere die Notiz-, Wahl- und Schreibtafeln.\n4. **Sichtschirme:** beide Strichlinien rillen und die Flügel zur Textseite falten.\n5. **Halter:** beide Schlitze einschneiden, an der Strichlinie falten, zum V öffnen. Die Auftragskarte steht in beiden Schlitzen.\n6. **Gunstzeichen:** den Bogen in Streifen schneiden, diese dann in Quadrate.\n\nEs folgen die **Regeln**. Lass die Kurzregeln auf dem Tisch."
  cover_credits: |
    **Ein inoffizielles Set.** First Contact stammt von Damir Khousnatdinov und erschien 2019 bei Cosmodrome Games und HUCH! Autor und Verlage sind an diesem Set nicht beteiligt; es enthält weder ihre Texte noch ihre Bilder. Wenn es dir gefällt, kauf ihr Spiel.

    Erstellt mit xenodeck {version} (MIT-Lizenz), mit eigenen Zeichnungen. Weitere Bilder: Twemoji, von Twitter, Inc. und anderen Mitwirkenden, CC BY 4.0 (creativecommons.org/licenses/by/4.0), um eine Kontur ergänzt. Schriften: Alegreya Sans, Cinzel, Chakra Petch und FiraGO, SIL Open Font License.
  many_players: "4–7 Personen"
  few_players: "2–3 Personen"
  all_players: "2–7 Personen"
  setup_title: "So wird gespielt"
  rules_idea: |
    # Spielidee
    Am Nil ist eine fliegende Untertasse gelandet. Ihre Besatzung möchte ein paar Dinge mit nach Hause nehmen, und die {team.Humans} würden gern helfen – nur versteht keiner den anderen.

    Also deuten die {team.Humans} auf Dinge und lernen die Schrift der {team.Aliens}, Symbol für Symbol. Dann schreiben die {team.Aliens} ihre Wünsche auf und hoffen das Beste.

    # Zwei Sieger
    Bei den {team.Aliens.dative} gewinnt {team.alien:der|die|das} **{team.Alien}**, {team.alien:der|die|das} zuerst 3 gewünschte Objekte erhält. Bei den {team.Humans.dative} gewinnt {team.human:der|die|das} **{team.Human}**, {team.human:der|die|das} bis dahin die meisten Gunstzeichen verdient hat.

    **Niemand darf die Wörter auf den Tafeln aussprechen.** Ihr verständigt euch nur mit gedrehten Karten und gezeichneten Symbolen.
  example_egyptians: "Hier sitzen die {team.Humans}"
  example_aliens: "Hier sitzen die {team.Aliens}"
  example_setup: "**Die Auftragskarte ist ein Plan der Auslage** aus Sicht der {team.Aliens}: Ihre unterste Reihe ist die Reihe direkt vor ihnen. Hier wünscht sich Rot den Elefanten, den Mond, den Honig und den Dolch. Was auf einem leeren Feld liegt, will niemand."
  rules_setup: "# Spielaufbau\n1. Bildet zwei Teams und setzt euch einander gegenüber: bis zu **3 {team.Aliens}** und bis zu **4 {team.Humans}**. Ideal sind 2 {team.Aliens} und 2 oder 3 {team.Humans}.\n2. Mischt die Objektkarten und legt **25 davon im 5×5-Raster** aus, alle hochkant.\n3. Die {team.Aliens} teilen sich ihren Sichtschirm, die Schreibtafel, die Gunstzeichen und eine zufällige **Sprachtafel**. {team.alien:Jeder|Jede|Jedes} {team.Alien} wählt eine Farbe; zwei {team.Aliens} spielen Rot und Blau.\n4. Sie ziehen eine **Auftragskarte** und stecken sie hinter ihrem Sichtschirm beliebig gedreht in den Halter. Auf **Seite A**, Stippvisite, gewinnt man mit 3 Objekten, auf **Seite B**, Dauergast, mit 5 Objekten.\n5. {team.human:Jeder|Jede|Jedes} {team.Human} nimmt einen **Sichtschirm**, eine **Notiztafel** und eine **Wahltafel**, deren blaue Kante zu den {team.Aliens.dative} zeigt. Die Vorderseiten der Notiztafeln sind gleich. Jede Rückseite ist anders sortiert, damit Handbewegungen nichts verraten.\n6. Es beginnt {team.human:der|die|das} {team.Human}, {team.human:der|die|das} die meisten Sprachen spricht.\n\n## Erste Wörter (optional)\nVor dem Spiel nennt {team.human:jeder|jede|jedes} {team.Human} ein Wort, und die {team.Aliens} zeigen allen dessen Symbol. Spielt so in eurer ersten Partie und immer, wenn es nur zwei {team.Humans} gibt."
  round_title: "Ablauf einer Runde"
  rules_round: "# 1 · Die {team.Humans} fragen\nIm Uhrzeigersinn ist {team.human:jeder|jede|jedes} {team.Human} einmal am Zug:\n\n1. Denk an ein Wort deiner Notiztafel. **Drehe 1 bis 5 Karten** quer (Seite B: 2 bis 4), die alle dazu passen.\n2. Die {team.Aliens} einigen sich geheim auf das eine Wort, das du wohl meinst. Sie zeichnen sein Symbol auf die Schreibtafel und **zeigen es allen**.\n3. {team.human:Jeder|Jede|Jedes} {team.Human} **notiert das Symbol** geheim bei dem Wort, das {team.human:er|sie|es} dahinter vermutet. Drehe die Karten zurück.\n\nVielleicht haben die {team.Aliens} dich missverstanden. Sei also bereit, deine Notizen zu ändern. Die unterste Reihe der Notiztafel ist für Symbole, die du noch nicht zuordnen kannst.\n\n# 2 · Die {team.Aliens} bitten\nRot, Blau und Grün sind nacheinander am Zug:\n\n1. Beschreibe **einen deiner Wünsche** mit einem oder mehreren Symbolen, ob schon gelehrt oder nicht. Ein **waagerechter Strich über** einem Symbol heißt „nicht“.\n2. {team.human:Jeder|Jede|Jedes} {team.Human} **markiert geheim ein Feld** {team.human:seiner|ihrer|seiner} Wahltafel. Alle decken gleichzeitig auf.\n3. Gib ein **Gunstzeichen** an {team.human:jeden|jede|jedes} {team.Human.accusative}, {team.human:der|die|das} einen deiner offenen Wünsche markiert hat – auch einen, den du nicht beschrieben hast.\n4. Lege auch auf jede solche Karte ein Gunstzeichen. Sie bleibt liegen und gilt als **geliefert**. Pro Zug sind mehrere Lieferungen möglich.\n\nWer den Wunsch {team.alien:eines|einer|eines} anderen {team.Alien.genitive} oder ein leeres Feld trifft, geht leer aus."
  example_flying: "fliegen"
  example_not_flying: "nicht fliegen"
  example_alive: "lebendig"
  example_big: "groß"
  example_sharp: "scharf"
  example_metal: "Metall"
  example_clock: "die Uhr"
  example_round_1: "{team.human:Ein|Eine|Ein} {team.Human} will das Wort **fliegen** lernen und dreht Eule, Biene und Schmetterling."
  example_round_2: "Die {team.Aliens} zeigen ihr Symbol dafür. Später wünscht sich Rot den Elefanten und schreibt **lebendig, groß, nicht fliegen**."
  example_round_3: "Wer den Elefanten markiert, erhält ein Gunstzeichen. Das Pferd ist ein Wunsch von Blau und bringt nichts."
  rules_end: "# Spielende\nDas Spiel endet, **sobald {team.alien:ein|eine|ein} {team.Alien} 3 Objekte hat** (Seite B: 5). {team.alien:Dieser|Diese|Dieses} {team.Alien} gewinnt, ebenso {team.human:der|die|das} {team.Human} mit den meisten Gunstzeichen. Bei Gleichstand haben die Beteiligten eine Minute, um ihre Notizen zu ordnen; wer mehr richtige Symbole hat, gewinnt. Herrscht weiter Gleichstand, teilen sie sich den Sieg.\n\n## Korrekturen (optional)\nNach jeder zweiten Runde sehen die {team.Aliens} die Notiztafeln durch und entfernen alle falschen Einträge. Das erleichtert das Spiel. Bei Gleichstand teilen sich die {team.Humans} dann den Sieg, ohne Notizen zu vergleichen."
  few_title: "Gegen die Uhr"
  rules_few: "# Spielaufbau\nEine Person ist {team.alien:der|die|das} **{team.Alien}**, die anderen (eine oder zwei) sind **{team.Humans}**. Aufbau und Ablauf folgen den beiden vorigen Seiten, mit diesen Änderungen:\n\n- Nehmt **Seite B** der Auftragskarte. Die **grünen** Felder sind die Wünsche {team.alien:des|der|des} {team.Alien.genitive}. Rote und blaue gelten als leer.\n- {team.alien:Der|Die|Das} {team.Alien} legt **9 rote Gunstzeichen** als Uhr aus und kennzeichnet gelieferte Objekte mit **grünen**.\n\n# Eine Runde\n1. **Zahlt ein rotes Gunstzeichen:** Nehmt es von der Uhr.\n2. {team.human:Jeder|Jede|Jedes} {team.Human} dreht 2 bis 4 Karten und bekommt ein Symbol gezeigt.\n3. {team.alien:Der|Die|Das} {team.Alien} beschreibt einen Wunsch, und die {team.Humans} markieren ihre Wahl.\n4. Immer wenn mindestens {team.human:ein|eine|ein} {team.Human} ein **schwarzes Feld** markiert, zahlt ihr **ein weiteres** rotes Gunstzeichen.\n\n## Mit {team.human:einem|einer|einem} {team.Human.dative}\nDu hast nacheinander **zwei Tipps**. Der zweite entfällt, wenn der erste ein Treffer war. Fürchtest du ein schwarzes Feld, darfst du auch auf ihn verzichten.\n\n## Mit zwei {team.Humans.dative}\n{team.human:Jeder|Jede|Jedes} hat einen Tipp, und ihr deckt gleichzeitig auf. {team.alien:Der|Die|Das} {team.Alien} belohnt Treffer mit einem **blauen** Gunstzeichen oder, wenn diese ausgehen, mit einem überzähligen roten.\n\n# Spielende\nDas Spiel endet, wenn **8 Objekte** geliefert sind oder wenn ein rotes Gunstzeichen fällig, aber **keines mehr übrig** ist."
  example_few: "Die erste Runde kostet ein rotes Gunstzeichen. {team.alien:Der|Die|Das} {team.Alien} wünscht sich den Dolch und schreibt **scharf, Metall**. {team.human:Der|Die|Das} einzige {team.Human} tippt auf die Axt: ein schwarzes Feld, das ein zweites rotes Gunstzeichen kostet. {team.human:Sein|Ihr|Sein} zweiter Tipp ist der Dolch, auf den ein grünes gelegt wird."
  score_title: "Zu zweit zählt das gemeinsame Ergebnis"
  score_1: "Keine Verständigung"
  score_2: "Mühsame Verständigung"
  score_3: "Fast geschafft"
  score_4: "Perfekte Verständigung"
  rules_three: "Zählt die gelieferten Objekte. **Zu dritt** gewinnt stattdessen {team.human:der|die|das} {team.Human} mit mehr Gunstzeichen."
  rulebook_teams: |
    # Spielaufbau
    1. Setzt euch einander gegenüber, **{team.Aliens} + {team.Humans}**: zu viert 2+2, zu fünft 2+3, zu sechst 3+3, zu siebt 3+4.
  rulebook_table: |
    # Spielaufbau
    1. Setzt euch einander gegenüber: auf der einen Seite **{table.aliens, plural, one {# {team.Alien}} other {# {team.Aliens}}}**, auf der anderen **{table.egyptians, plural, one {# {team.Human}} other {# {team.Humans}}}**.
  rulebook_players: "{players, plural, one {# Person} other {# Personen}}"
  rulebook_objects: "2. Mischt die Objektkarten und legt **25 davon im 5×5-Raster** aus, alle hochkant."
  rulebook_aliens: |
    3. Die {team.Aliens} legen eine zufällige **Sprachtafel** hinter ihren Sichtschirm, die Schreibtafel daneben. {team.alien:Jeder|Jede|Jedes} wählt eine Farbe und nimmt **deren Gunstzeichen**; zwei spielen Rot und Blau. Rot beginnt, darum haben spätere Farben mehr Wünsche.
    4. Sie stecken eine zufällige **Auftragskarte** hinter dem Schirm beliebig gedreht in den Halter, die vereinbarte Seite zu sich: Auf **Seite A**, Stippvisite, gewinnt man mit 3 Objekten, auf **Seite B**, Dauergast, mit 5.
  rulebook_alien: |
    3. {team.alien:Der|Die|Das} {team.Alien} legt eine zufällige **Sprachtafel** und die Gunstzeichen hinter einen Sichtschirm, die Schreibtafel daneben. **9 rote** sind die Uhr.
    4. {team.alien:Er|Sie|Es} steckt eine zufällige **Auftragskarte** hinter dem Schirm beliebig gedreht in den Halter, **Seite B** zu sich. **Grüne** Felder sind Wünsche, **schwarze** kosten Zeit. Alle anderen gelten als leer.
  rulebook_humans: "5. {human_count, plural, =1 {{team.human:Der|Die|Das} {team.Human}} other {{team.human:Jeder|Jede|Jedes} {team.Human}}} nimmt einen **Sichtschirm**, schiebt eine **Notiztafel** dicht heran und legt eine **Wahltafel** darauf. Wähle eine **beliebige Seite** der Notiztafel und bleib dabei. Jede Rückseite ordnet die Wörter anders, damit die Hand nichts verrät."
  rulebook_first_player: "6. Jede Runde beginnt {team.human:der|die|das} {team.Human}, {team.human:der|die|das} die meisten Sprachen spricht."
  rulebook_blank: "Schwarze Felder und Felder einer Farbe, die niemand spielt, gelten als leer."
  rulebook_before: "Vorab möglich: **Erste Wörter** (Seite 4)."
  rulebook_winners: |
    # Zwei Sieger
    Bei den {team.Aliens.dative} gewinnt {team.alien:der|die|das} **{team.Alien}**, {team.alien:der|die|das} zuerst 3 gewünschte Objekte (5 auf Seite B) erhält. Bei den {team.Humans.dative} gewinnt {team.human:der|die|das} **{team.Human}**, {team.human:der|die|das} bis dahin die meisten Gunstzeichen verdient hat.
  rulebook_goal: |
    # Spielziel
    Liefert {team.alien:dem|der|dem} {team.Alien.dative} **8 gewünschte Objekte**, bevor die Uhr abläuft. Ihr habt höchstens neun Runden.{human_count, plural, =1 {} other { Es gewinnt {team.human:der|die|das} {team.Human} mit mehr Gunstzeichen.}}
  rulebook_map: "**Die Auftragskarte ist ein Plan der Auslage** aus Sicht {team.alien:des|der|des} {team.Alien.genitive}: Ihre unterste Reihe ist die nächstgelegene. Jedes grüne Feld steht für ein gewünschtes Objekt."
  rulebook_alien_seat: "Hier sitzt {team.alien:der|die|das} {team.Alien}"
  rulebook_human_seat: "Hier sitzt {team.human:der|die|das} {team.Human}"
  rulebook_black_cell: "Kostet Zeit"
  rulebook_ask: |
    # 1 · Die {team.Humans} fragen
    Im Uhrzeigersinn ist {team.human:jeder|jede|jedes} {team.Human} einmal am Zug:

    1. Denk an ein Wort deiner Notiztafel. **Drehe 1 bis 5 Karten** quer (Seite B: 2 bis 4), die alle dazu passen, auch solche mit Gunstzeichen.
    2. Die {team.Aliens} einigen sich durch Deuten auf ihre Sprachtafel geheim auf das passendste Wort, auch wenn keines gut passt. Sie zeichnen sein Symbol auf die Schreibtafel und **zeigen es allen**, markierte Kante unten.
    3. {team.human:Jeder|Jede|Jedes} {team.Human} **notiert das Symbol** geheim bei dem Wort, das {team.human:er|sie|es} dahinter vermutet. Drehe die Karten zurück.
  rulebook_notes: "Vielleicht wurdest du missverstanden. Ändere deine Notizen also, wann du willst. Die unterste Reihe der Notiztafel ist für Symbole, die du noch nicht zuordnen kannst."
  rulebook_order: |
    # 2 · Die {team.Aliens} bitten
    Rot, Blau und Grün sind nacheinander am Zug. Ein Wunsch ist **offen**, bis ein Gunstzeichen auf seiner Karte liegt.
  rulebook_order_two: |
    # 2 · Die {team.Aliens} bitten
    Rot und Blau sind nacheinander am Zug. Ein Wunsch ist **offen**, bis ein Gunstzeichen auf seiner Karte liegt.
  rulebook_wish: |
    1. Beschreibe **einen deiner offenen Wünsche** auf der Schreibtafel mit einem oder mehreren Symbolen, ob schon gelehrt oder nicht. Ein **waagerechter Strich über** einem Symbol heißt „nicht“.
    2. {team.human:Jeder|Jede|Jedes} {team.Human} **markiert geheim ein Feld** {team.human:seiner|ihrer|seiner} Wahltafel. Alle decken gleichzeitig auf.
    3. Gib ein **Gunstzeichen deiner Farbe** an alle, die einen deiner offenen Wünsche markiert haben – auch einen, den du nicht beschrieben hast.
    4. Lege auch eines auf jede solche Karte. Sie bleibt liegen und gilt als **geliefert**. Pro Zug sind mehrere Lieferungen möglich. Entfernt dann die Markierungen.

    Fremde Wünsche und leere Felder bringen nichts. Nach {team.alien:dem|der|dem} letzten {team.Alien.dative} beginnt die nächste Runde.
  rulebook_reveal: |
    ## Markieren und aufdecken
    Deine Wahltafel ist ein Plan der Auslage: Ihre **blaue Kante** zeigt von dir weg. Markiere sie auf der Notiztafel liegend. Zum Aufdecken legst du nur sie **vor den Schirm**. Er bleibt stehen und verbirgt deine Notizen.
  rulebook_view: "Das Beispiel zeigt die Sicht der {team.Aliens}; darum ist die blaue Kante der Wahltafeln unten."
  rulebook_clock: |
    # Die Uhr
    Zahlt zu Beginn **jeder Runde** ein rotes Gunstzeichen von der Uhr. Jedes Aufdecken **schwarzer Felder** kostet **ein weiteres**: nur eines, aber jedes Mal, auch beim selben Feld. Alle dürfen fragen, wie viele übrig sind.
  rulebook_clock_ask: |
    # 1 · Fragen
    {human_count, plural, =1 {{team.human:Der|Die|Das} {team.Human}} other {{team.human:Jeder|Jede|Jedes} {team.Human}}} ist einmal am Zug:

    1. Denk an ein Wort deiner Notiztafel. **Drehe 2 bis 4 Karten** quer, die alle dazu passen, auch solche mit Gunstzeichen.
    2. {team.alien:Der|Die|Das} {team.Alien} wählt das passendste Wort, auch wenn keines gut passt, zeichnet sein Symbol auf die Schreibtafel und **zeigt es**, markierte Kante unten.
    3. {human_count, plural, =1 {{team.human:Der|Die|Das} {team.Human}} other {{team.human:Jeder|Jede|Jedes} {team.Human}}} **notiert das Symbol** geheim bei dem Wort, das {team.human:er|sie|es} dahinter vermutet. Drehe die Karten zurück.
  rulebook_clock_wish: |
    # 2 · Bitten
    Ein Wunsch ist **offen**, bis ein Gunstzeichen auf seiner Karte liegt.

    1. {team.alien:Der|Die|Das} {team.Alien} beschreibt **einen offenen Wunsch** auf der Schreibtafel mit einem oder mehreren Symbolen, ob schon gelehrt oder nicht. Ein **waagerechter Strich über** einem Symbol heißt „nicht“.
    2. {human_count, plural, =1 {{team.human:Der|Die|Das} {team.Human}} other {{team.human:Jeder|Jede|Jedes} {team.Human}}} **markiert geheim ein Feld** der Wahltafel und deckt sie auf.
    3. Jeder offene Wunsch ist ein **Treffer**, auch ein nicht beschriebener. Seine Karte erhält ein **grünes Gunstzeichen**, bleibt liegen und gilt als **geliefert**. Entfernt dann die Markierungen.
  rulebook_with_one: "## Mit {team.human:einem|einer|einem} {team.Human.dative}"
  rulebook_one_human: "Du hast zu denselben Symbolen nacheinander **zwei Tipps**. Der zweite entfällt nach einem Treffer. Fürchtest du ein schwarzes Feld, darfst du auch auf ihn verzichten. Das Ergebnis gilt für euch beide."
  rulebook_with_two: "## Mit zwei {team.Humans.dative}"
  rulebook_two_humans: "Ihr habt je einen Tipp und deckt gleichzeitig auf. Wer trifft, erhält ein **blaues Gunstzeichen**, auch wenn beide dieselbe Karte markiert haben."
  rulebook_spare: "Gehen sie aus, nehmt überzählige rote."
  rulebook_changes: |
    # Spielaufbau
    Eine Person ist {team.alien:der|die|das} **{team.Alien}**, die anderen (eine oder zwei) sind **{team.Humans}**. Es gelten die vorigen Seiten mit den Änderungen auf dieser. Die Schritte 3 und 4 des Aufbaus lauten:
  rulebook_changed_round: |
    # Eine Runde
    Die {team.Humans} drehen **2 bis 4 Karten**. Jeder markierte offene Wunsch ist ein **Treffer**; seine Karte erhält ein **grünes Gunstzeichen**.
  ending_title: "Spielende und Varianten"
  rulebook_end: |
    # Spielende
    Das Spiel endet, **sobald {team.alien:ein|eine|ein} {team.Alien} 3 Objekte hat** (Seite B: 5). Verteilt noch die Gunstzeichen dieses Zuges, aber spielt die Runde nicht zu Ende. {team.alien:Dieser|Diese|Dieses} {team.Alien} gewinnt, ebenso {team.human:der|die|das} {team.Human} mit den **meisten Gunstzeichen** aller Farben zusammen.
  rulebook_tie: "Bei Gleichstand haben die beteiligten {team.Humans} eine Minute, um ihre Notizen zu ordnen; wer mehr richtige Symbole hat, gewinnt. Herrscht weiter Gleichstand, teilen sie sich den Sieg."
  rulebook_to_win: "So viele gelieferte Objekte gewinnen"
  rulebook_clock_end: |
    # Spielende
    Das Spiel endet, wenn **mindestens 8 Objekte** geliefert sind oder wenn ein rotes Gunstzeichen fällig, aber **keines mehr übrig** ist. Treffer dieses Zuges zählen noch. Zählt die gelieferten Objekte und lest unten das Ergebnis ab.
  rulebook_three: "**Zu dritt** gewinnt {team.human:der|die|das} {team.Human} mit mehr Gunstzeichen. {team.alien:Der|Die|Das} {team.Alien} hat keinen Gegner und spielt um das beste Ergebnis: möglichst viele Objekte."
  rulebook_result: "Das Ergebnis"
  rulebook_talk: |
    # Was ihr sagen dürft
    - **Sprecht die Wörter der Tafeln nie aus** (außer als Erste Wörter) und gebt keine Hinweise mit Stimme oder Gesten. Redet nicht über Notizen, Tipps oder Wünsche.
    - Zeichnet nur Symbole der Sprachtafel und den Strich für „nicht“.
    - Sagt nach dem Aufdecken nur, welche Tipps ein Gunstzeichen {colour_count, plural, =1 {bringen oder kosten} other {bringen}}.
    - Über Regeln, Spielstand und Zugfolge dürft ihr immer reden, und auch bitten, die Schreibtafel länger zu sehen.
  rulebook_options: |
    ## Erste Wörter (optional)
    Vor dem Spiel nennt {human_count, plural, =1 {{team.human:der|die|das} {team.Human}} other {{team.human:jeder|jede|jedes} {team.Human}}} laut ein Wort, und alle bekommen sein Symbol gezeigt. Empfohlen für die erste Partie und bei höchstens zwei {team.Humans.dative}.

    ## Korrekturen (optional)
    Reicht nach jeder zweiten Runde die Notiztafeln über den Tisch und lasst alle falschen Einträge entfernen. Das erleichtert das Spiel.{human_count, plural, =1 {} other { Bei Gleichstand wird der Sieg dann geteilt, ohne Notizen zu vergleichen.}}
  rulebook_exact: |
    # Genauer Wunsch (optional)
    *Diese Regel stammt von uns, nicht aus dem Originalspiel.* Sie ist für alle, die das Spiel kennen und wollen, dass gutes Schreiben mehr zählt als Glückstreffer.

    Bevor du einen Wunsch beschreibst, **markiere ihn geheim** auf der **Wunschtafel**, wie er auf der Auftragskarte liegt. In diesem Zug **zählt nur dieser Wunsch**. Zeige die Wunschtafel nur, wenn ihn jemand trifft. Jeder andere Wunsch ist ein Fehltipp und bleibt offen; verrate nicht, dass es einer ist.
  rulebook_exact_tables: "Die Regel eignet sich für bis zu fünf Personen; spielt zu fünft Seite A. Zu sechst oder siebt gewinnt Rot zu oft."
  rulebook_side: "Seite {side}"
  rulebook_cells: "Felder je Auftragskarte"
  rulebook_exact_counts: "Jede Auftragskarte geht; diese waren in simulierten Partien mit den Standardobjekten am besten. So druckst du sie:"
  rulebook_exact_kit: "**Dieses Set ist für die Variante „Genauer Wunsch“ gemacht.** Spielt mit ihr: Nur der beschriebene Wunsch zählt."
  rulebook_reminders_title: "Leicht übersehen"
  rulebook_reminders: |
    - Ein Wunsch ist **offen**, bis ein Gunstzeichen auf seiner Karte liegt.
    - {team.alien:Jeder|Jede|Jedes} {team.Alien} vergibt Gunstzeichen **einer Farbe**. Für die {team.Humans} zählen alle Farben gleich.
    - Lege zum Aufdecken nur die Wahltafel **vor** den Sichtschirm.
    - Die **Seite der Notiztafel** ist frei wählbar.
    - **Keine Hinweise** mit Stimme oder Gesten.
    - **Genauer Wunsch,** unsere eigene Variante: den Wunsch vorher geheim markieren. Nur er zählt.
  screen_table_end: |
    # Spielende
    {team.alien:Der|Die|Das} erste {team.Alien} mit **3 Objekten** (Seite B: 5) gewinnt sofort, ebenso {team.human:der|die|das} {team.Human} mit den **meisten Gunstzeichen**.
  screen_egyptian_turn_two: |
    # 1 · Fragen
    {team.human:Jeder|Jede|Jedes} {team.Human}, im Uhrzeigersinn:

    1. **Drehe 1–5 Karten**, zu denen dasselbe Wort passt (Seite B: 2–4).
    2. Die {team.Aliens} zeigen das Symbol, das du ihrer Ansicht nach meinst.
    3. Alle **notieren es** geheim. Drehe die Karten zurück.

    # 2 · Wählen
    Für Rot, dann Blau:

    1. Lies die Symbole {team.alien:des|der|des} {team.Alien.genitive}.
    2. **Markiere ein Feld** deiner Wahltafel, blaue Kante zu den {team.Aliens.dative}.
    3. Deckt gleichzeitig auf. Triffst du einen offenen Wunsch {team.alien:dieses|dieser|dieses} {team.Alien.genitive}, erhältst du ein **Gunstzeichen**.
  screen_alien_turn_two: |
    # 1 // Lehren
    Reihum für {team.human:jeden|jede|jedes} {team.Human.accusative}:

    1. {team.human:Er|Sie|Es} dreht **1–5 Karten** (Seite B: 2–4).
    2. Einigt euch geheim auf **ein Wort**, das zu allen passt.
    3. Zeichnet das **Symbol** und zeigt es allen.

    # 2 // Bitten
    Rot, dann Blau:

    1. Beschreibe **einen Wunsch** mit beliebigen Symbolen. Ein Strich darüber heißt „nicht“.
    2. Die {team.Humans} markieren je ein Feld und decken gleichzeitig auf.
    3. Für **jeden** deiner offenen Wünsche: ein Gunstzeichen an alle, die ihn markiert haben, und eines auf die Karte.
  screen_open: "**Offen** ist ein Wunsch ohne Gunstzeichen auf der Karte."
  screen_exact: "**Genauer Wunsch:** Nur der vorher geheim markierte zählt."
  screen_clock_turn: |
    # 1 · Fragen
    Zahlt ein **rotes Gunstzeichen**. Dann, je {team.Human}:

    1. **2–4 Karten** drehen, zu denen dasselbe Wort passt.
    2. {team.alien:Der|Die|Das} {team.Alien} zeigt sein **Symbol**.
    3. Geheim **notieren**. Karten zurückdrehen.

    # 2 · Bitten
    1. {team.alien:Der|Die|Das} {team.Alien} beschreibt **einen Wunsch**.
    2. **Ein Feld markieren** und aufdecken.
    3. Ein offener Wunsch erhält ein **grünes Gunstzeichen**. Ein **schwarzes Feld** kostet ein rotes.
  screen_clock_end: |
    # Spielende
    **8 Objekte** sind geliefert, oder ein rotes Gunstzeichen ist fällig und **keines mehr übrig**.
  screen_one_human: "Nach einem Fehltipp darf {team.human:der|die|das} {team.Human} **noch einmal tippen**."
  screen_two_humans: "Jeder Treffer bringt ein **blaues Gunstzeichen**. {team.human:Der|Die|Das} {team.Human} mit den meisten gewinnt."
  quick_rules: "# Spielaufbau\n- Bis zu **3 {team.Aliens}** und bis zu **4 {team.Humans}** sitzen einander gegenüber.\n- Legt **25 Objekte** aus, 5×5.\n- **{team.Aliens}:** Sichtschirm, Schreibtafel, Gunstzeichen, eine Sprachtafel und eine Auftragskarte im Halter. Deren **unterste Reihe** ist die Reihe direkt vor ihnen.\n- {team.alien:Jeder|Jede|Jedes} {team.Alien} wählt eine **Farbe**. Zwei {team.Aliens} spielen Rot und Blau.\n- **{team.human:Jeder|Jede|Jedes} {team.Human}:** Sichtschirm, Notiztafel und Wahltafel, **blaue Kante** zu den {team.Aliens.dative}.\n- Es beginnt {team.human:der|die|das} {team.Human}, {team.human:der|die|das} die meisten Sprachen spricht.\n\n# Die zwei Seiten\n- **A, Stippvisite:** 1–5 Karten drehen; Sieg mit 3 Objekten.\n- **B, Dauergast:** 2–4 Karten drehen; Sieg mit 5 Objekten.\n\n# Immer\n- **Sprecht die Wörter nie aus.**\n- Tafeln und Auftragskarte bleiben hinter den Sichtschirmen.\n- Ein **Strich über** einem Symbol heißt „nicht“.\n\n# 1 · {team.Humans} fragen\n{team.human:Jeder|Jede|Jedes} {team.Human}, im Uhrzeigersinn:\n\n1. **Karten drehen**, zu denen dasselbe Wort passt.\n2. Die {team.Aliens} einigen sich auf das Wort und **zeigen allen sein Symbol**.\n3. Alle **notieren** es geheim. Karten zurückdrehen.\n\n# 2 · {team.Aliens} bitten\nRot, dann Blau, dann Grün:\n\n1. **Einen Wunsch beschreiben**, mit beliebigen Symbolen, ob gelehrt oder nicht.\n2. {team.human:Jeder|Jede|Jedes} {team.Human} **markiert geheim ein Feld**. Gleichzeitig aufdecken.\n3. **Jeder offene Wunsch {team.alien:dieses|dieser|dieses} {team.Alien.genitive}:** ein Gunstzeichen an alle, die ihn markiert haben, und eines auf die Karte. Sie ist geliefert und bleibt liegen.\n4. **Jedes andere Feld:** nichts.\n\n# Spielende\n- Sofort, wenn {team.alien:ein|eine|ein} {team.Alien} **3 Objekte** hat (B: 5). {team.alien:Dieser|Diese|Dieses} {team.Alien} gewinnt.\n- Auch {team.human:der|die|das} {team.Human} mit den **meisten Gunstzeichen** gewinnt.\n- **Gleichstand:** eine Minute zum Ordnen der Notizen, dann siegt, wer mehr richtige Symbole hat. Bei erneutem Gleichstand wird der Sieg geteilt.\n\n# Varianten\n- **Erste Wörter:** Vor dem Spiel nennt {team.human:jeder|jede|jedes} {team.Human} ein Wort, und alle sehen das Symbol.\n- **Korrekturen:** Nach jeder zweiten Runde entfernen die {team.Aliens} falsche Notizen. Gleichstand heißt dann geteilter Sieg.\n\n# 2–3 Personen\n- {team.alien:Ein|Eine|Ein} {team.Alien}, **Seite B, grüne** Felder. Grüne Gunstzeichen zeigen Lieferungen an.\n- **9 rote Gunstzeichen** sind die Uhr. Jede Runde kostet eines.\n- Ein markiertes **schwarzes Feld** kostet noch eines, egal, wie viele es markiert haben.\n- **{team.human:Ein|Eine|Ein} {team.Human}:** zwei Tipps nacheinander. Der zweite ist freiwillig und entfällt nach einem Treffer.\n- **Zwei {team.Humans}:** Treffer bringen blaue Gunstzeichen, dann überzählige rote. Wer mehr hat, gewinnt.\n- **Ende:** 8 Objekte, oder ein rotes Gunstzeichen ist fällig und keines mehr übrig.\n- **Ergebnis zu zweit:** 0–3 keine Verständigung, 4–5 mühsam, 6–7 fast geschafft, 8 perfekt."
  earth_credits: |
    **Ein inoffizielles Set.** First Contact stammt von Damir Khousnatdinov und erschien 2019 bei Cosmodrome Games und HUCH! Autor und Verlage sind an diesem Set nicht beteiligt; es enthält weder ihre Texte noch ihre Bilder. Wenn es dir gefällt, kauf ihr Spiel.

    Erstellt mit xenodeck {version} (MIT-Lizenz), mit eigenen Zeichnungen. Weitere Bilder: Twemoji, von Twitter, Inc. und anderen Mitwirkenden, CC BY 4.0 (creativecommons.org/licenses/by/4.0), um eine Kontur ergänzt. Schriften: Alegreya Sans, Rubik, Chakra Petch und FiraGO, SIL Open Font License.
  earth_idea: |
    # Spielidee
    Am Stadtrand ist eine fliegende Untertasse gelandet. Ihre Besatzung hat für ein paar Andenken die Galaxis durchquert, und die {team.Humans} würden gern helfen – doch jedes Wörterbuch versagt.

    Also deuten die {team.Humans} auf Dinge und lernen die Schrift der {team.Aliens}, Symbol für Symbol. Dann schreiben die {team.Aliens} ihre Wünsche auf, und die Erde hält den Atem an.

    # Zwei Sieger
    Bei den {team.Aliens.dative} gewinnt {team.alien:der|die|das} **{team.Alien}**, {team.alien:der|die|das} zuerst 3 gewünschte Objekte erhält. Bei den {team.Humans.dative} gewinnt {team.human:der|die|das} **{team.Human}**, {team.human:der|die|das} bis dahin die meisten Gunstzeichen verdient hat.

    **Niemand darf die Wörter auf den Tafeln aussprechen.** Ihr verständigt euch nur mit gedrehten Karten und gezeichneten Symbolen.
  deck_example_setup: "**Die Auftragskarte ist ein Plan der Auslage** aus Sicht der {team.Aliens}: Ihre unterste Reihe ist die Reihe direkt vor ihnen. Hier wünscht sich Rot diese Karten: *{example.wishes}*. Was auf einem leeren Feld liegt, will niemand."
  deck_example_round_1: "{team.human:Ein|Eine|Ein} {team.Human} will das Wort **{example.word}** lernen und dreht *{example.turned}*."
  deck_example_round_2: "Die {team.Aliens} zeigen ihr Symbol dafür. Später wünscht sich Rot die Karte *{example.wish}* und schreibt **{example.clue}**."
  deck_example_round_3: "Wer die Karte *{example.wish}* markiert, erhält ein Gunstzeichen. Die Karte *{example.miss}* ist ein Wunsch von Blau und bringt nichts."
  deck_example_not: "nicht {word}"
  deck_example_few: "Die erste Runde kostet ein rotes Gunstzeichen. {team.alien:Der|Die|Das} {team.Alien} wünscht sich die Karte *{example.wish}* und schreibt **{example.clue}**. {team.human:Der|Die|Das} einzige {team.Human} tippt auf die Karte *{example.miss}*: ein schwarzes Feld, das ein zweites rotes Gunstzeichen kostet. {team.human:Sein|Ihr|Sein} zweiter Tipp ist die Karte *{example.wish}*, auf die ein grünes gelegt wird."
  named_example_two: "Die erste Runde kostet ein rotes Gunstzeichen. {team.alien:Der|Die|Das} {team.Alien} will die Karte *{example.wish}* und schreibt **{example.clue}**. Ein Tipp ist *{example.miss}*: ein schwarzes Feld, das ein zweites rotes kostet. Der andere ist *{example.wish}* und bringt ein blaues; auf die Karte kommt ein grünes."
  unnamed_example_round_1: "{team.human:Ein|Eine|Ein} {team.Human} will ein Wort lernen und dreht drei Karten, die dazu passen."
  unnamed_example_round_2: "Die {team.Aliens} zeigen ihr Symbol dafür. Später beschreibt Rot einen Wunsch. Der **Strich darüber** heißt „nicht“."
  unnamed_example_round_3: "Wer den Wunsch von Rot markiert, erhält ein Gunstzeichen. Ein Wunsch von Blau bringt nichts."
  unnamed_example_few: "Die erste Runde kostet ein rotes Gunstzeichen. {team.alien:Der|Die|Das} {team.Alien} beschreibt einen Wunsch mit zwei Symbolen. {team.human:Der|Die|Das} einzige {team.Human} tippt auf ein schwarzes Feld, das ein zweites rotes Gunstzeichen kostet. {team.human:Sein|Ihr|Sein} zweiter Tipp trifft ein grünes Feld, und auf die Karte wird ein grünes gelegt."
  unnamed_example_two: "Die erste Runde kostet ein rotes Gunstzeichen. {team.alien:Der|Die|Das} {team.Alien} beschreibt einen Wunsch mit zwei Symbolen. {team.human:Ein|Eine|Ein} {team.Human} markiert ein schwarzes Feld: Das kostet ein zweites rotes. {team.human:Der|Die|Das} andere trifft einen Wunsch und erhält ein blaues; auf die Karte kommt ein grünes."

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
