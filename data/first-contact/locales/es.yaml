format: 1
credit: "Traducido por un modelo de lenguaje, sin revisión humana. (model-translated)"

pack:
  name: "First Contact"

words:
  alive: "vivo"
  big: "grande"
  food: "alimento"
  danger: "peligro"
  round: "redondo"
  solid: "sólido"
  liquid: "líquido"
  sharp: "afilado"
  human: "humano"
  plant: "planta"
  tool: "herramienta"
  weapon: "arma"
  metal: "metal"
  beautiful: "bello"
  clothing: "ropa"
  long: "largo"
  lightweight: "ligero"
  bright: "brillante"
  flying: "volador"
  valuable: "valioso"
  warm: "caliente"
  defence: "defensa"
  knowledge: "conocimiento"
  fast: "rápido"
  power: "poder"

objects:
  elephant: "Elefante"
  ox: "Buey"
  key: "Llave"
  ring: "Anillo"
  pyramid: "Pirámide"
  sarcophagus: "Sarcófago"
  bee: "Abeja"
  falcon: "Halcón"
  pharaoh: "Faraón"
  farmer: "Campesino"
  hippo: "Hipopótamo"
  lion: "León"
  shirt: "Camisa"
  gloves: "Guantes"
  horse: "Caballo"
  giraffe: "Jirafa"
  bowl: "Cuenco"
  well: "Pozo"
  house: "Casa de adobe"
  wall: "Muralla"
  scorpion: "Escorpión"
  pufferfish: "Pez globo"
  hammer: "Martillo"
  sundial: "Reloj de sol"
  butterfly: "Mariposa"
  duck: "Pato"
  chair: "Silla"
  boomerang: "Bumerán"
  lightning: "Rayo"
  desert: "Desierto"
  sphinx: "Esfinge"
  stone-tablet: "Tabla de piedra"
  obelisk: "Obelisco"
  cloud: "Nube"
  mouse: "Ratón"
  cat: "Gato"
  reed-boat: "Barca de juncos"
  river: "Río"
  chariot: "Carro de guerra"
  grapes: "Uvas"
  temple: "Templo"
  vase: "Jarrón"
  needle: "Aguja"
  saw: "Serrucho"
  fortress: "Fortaleza"
  shield: "Escudo"
  lotus: "Loto"
  leaves: "Hojas secas"
  flute: "Flauta"
  reed-pen: "Cálamo"
  oven: "Horno"
  oil-lamp: "Lámpara de aceite"
  fish: "Pez"
  meat: "Carne"
  papyrus: "Planta de papiro"
  palm: "Palmera"
  wheat: "Trigo"
  cucumber: "Pepino"
  mirror: "Espejo"
  pearl: "Perla"
  queen: "Reina"
  throne: "Trono"
  scribe: "Escriba"
  mummy: "Momia"
  fire: "Fuego"
  torch: "Antorcha"
  soldier: "Soldado"
  dancer: "Bailarina"
  honey: "Miel"
  rain: "Lluvia"
  axe: "Hacha"
  arrow: "Flecha"
  comet: "Cometa"
  whirlwind: "Torbellino"
  watermelon: "Sandía"
  egg: "Huevo"
  cobra: "Cobra"
  crocodile: "Cocodrilo"
  crown: "Corona"
  gold: "Oro"
  scarab: "Escarabajo"
  worm: "Lombriz"
  spear: "Lanza"
  sword: "Espada"
  dress: "Vestido"
  fan: "Abanico"
  sun: "Sol"
  drum: "Tambor"
  necklace: "Collar"
  gem: "Gema"
  armour: "Armadura"
  amulet: "Amuleto"
  rainbow: "Arcoíris"
  moon: "Luna"
  cloak: "Capa"
  belt: "Cinturón"
  turtle: "Tortuga"
  hedgehog: "Erizo"
  leopard: "Leopardo"
  dog: "Perro"
  ladder: "Escalera"
  rope: "Cuerda"
  perfume: "Perfume"
  drop: "Gota de agua"
  map: "Mapa"
  basket: "Cesta"
  soup: "Sopa"
  wave: "Ola gigante"
  bow: "Arco"
  poison: "Veneno"
  owl: "Búho"
  flamingo: "Flamenco"
  scales: "Balanza"
  cauldron: "Caldero"
  dagger: "Daga"
  mace: "Maza"
  log: "Tronco"
  rose: "Rosa"
  chain: "Cadena"
  sceptre: "Cetro"

strings:
  rules_name: "Reglas"
  slug_front: "{components}  ·  hoja {sheet} de {sheets}, anverso  ·  corta por esta cara  ·  semilla {seed}"
  slug_back: "{components}  ·  hoja {sheet} de {sheets}, reverso"
  slug_blank: "Hoja {sheet} de {sheets}, reverso  ·  en blanco, para que las demás páginas sigan emparejadas"
  cover_title: "Portada, contenido y montaje"
  cover_contents: "En este kit"
  cover_steps: "# Impresión\n1. Elige **tamaño real** (100 %), nunca «ajustar a la página», y comprueba la regla de abajo."
  cover_duplex_long: "2. Imprime todo a **doble cara**, volteando por el **borde largo**. Prueba antes con una hoja de cartas y mírala al trasluz."
  cover_duplex_short: "2. Imprime todo a **doble cara**, volteando por el **borde corto**. Prueba antes con una hoja de cartas y mírala al trasluz."
  cover_manual_any: "2. Imprime **fronts.pdf** a una cara. Vuelve a cargar las hojas e imprime **backs.pdf**. Prueba antes con unas hojas de papel normal."
  cover_fold_any: "2. Imprime a **una cara**. Recorta cada anverso junto con su reverso, dobla por la línea discontinua que los separa y **pega**."
  cover_cards_any: "2. Cada página es una cara, y a cada anverso le sigue su reverso. La **imprenta** las monta y corta por la caja de recorte (TrimBox)."
  cover_ruler: "Esta regla debe medir 100 mm."
  cover_seed: "Semilla {seed}"
  cover_seed_hint: "Misma semilla y mismas opciones, mismo kit."
  quick_title: "Resumen de reglas"
  calibration_name: "Calibración de la impresora"
  calibration_print_long: "# Alinea los reversos\n1. Imprime esta hoja a **doble cara** y a **tamaño real** (100 %), volteando por el **borde largo**. Usa papel normal y la bandeja con la que imprimes las cartas."
  calibration_print_short: "# Alinea los reversos\n1. Imprime esta hoja a **doble cara** y a **tamaño real** (100 %), volteando por el **borde corto**. Usa papel normal y la bandeja con la que imprimes las cartas."
  calibration_read: |
    2. Ponla contra una ventana o una lámpara, con **esta cara hacia ti**.
    3. En cada una de las cuatro escalas se trasluce una línea recta. Lee dónde **cruza la línea inclinada**, con un decimal. Atención al signo menos.
    4. Ejecuta el comando de abajo con un nombre para tu impresora e introduce A, B, C y D.
  calibration_read_for_studio: |
    2. Ponla contra una ventana o una lámpara, con **esta cara hacia ti**.
    3. En cada una de las cuatro escalas se trasluce una línea recta. Lee dónde **cruza la línea inclinada**, con un decimal. Atención al signo menos.
    4. Vuelve al navegador e introduce A, B, C y D.
  calibration_missed: |
    ## Si una línea queda fuera de su escala
    Tu impresora se desvía más de {range} mm. Vuelve a imprimir la hoja con una corrección aproximada, como explica la guía de impresión.
  calibration_back: "Reverso. Lee la hoja por la otra cara."
  objects_name: "Cartas de objeto"
  tasks_name: "Cartas de misión"
  languages_name: "Tableros de idioma"
  notes_name: "Tableros de notas"
  choices_name: "Tableros de elección"
  screens_name: "Pantallas"
  writing_name: "Pizarra"
  wish_board_name: "Tablero de deseo"
  stand_name: "Soporte"
  tokens_name: "Fichas de favor"
  box_name: "Estuche"
  note_pad_name: "Hojas de notas"
  choice_pad_name: "Hojas de elección"
  deal_name: "Escenario"
  language_number: "Idioma {language.id}"
  negation_hint: "Una raya sobre un símbolo significa «no»."
  notes_title: "Tablero de notas"
  notes_front: "Anverso"
  notes_back: "Reverso {number}"
  notes_sorted: "A–Z"
  notes_unknown: "Símbolos desconocidos"
  choices_title: "Tablero de elección"
  choices_far: "Fila lejana, junto a {team.alien:los|las} {team.aliens}"
  choices_near: "Fila cercana, junto a ti"
  writing_title: "Pizarra"
  writing_bottom: "Este borde hacia abajo"
  wish_board_title: "Tablero de deseo"
  stand_title: "Soporte"
  stand_cut: "Cortar"
  stand_steps: "Corta las dos ranuras. Dobla por la línea discontinua, abre en V y encaja la carta de misión en las ranuras."
  egyptians: "{team.Humans}"
  aliens: "{team.Aliens}"
  cell_R: "Deseo del rojo"
  cell_B: "Deseo del azul"
  cell_G: "Deseo del verde"
  cell_X: "Resta tiempo con 2–3 jugadores"
  pad_name: "Nombre"
  note_pad_title: "Notas"
  choice_pad_title: "Elecciones"
  choice_pad_hint: "Una cuadrícula por intento. Las flechas deben apuntar a {team.alien:los|las} {team.aliens}."
  box_line: |
    2–7 jugadores
    a partir de 12 años
  box_table_line: "Para {table.players} jugadores\na partir de 12 años"
  box_count: "{count, plural, one {# carta} other {# cartas}}"
  box_glue: "Pegar"
  box_steps: "Corta por las líneas continuas. Marca y dobla las discontinuas, pega la pestaña lateral y cierra las solapas de ambos extremos."
  layout_title: "La mesa"
  wishes_title: "Los deseos"
  deal_public: "Para todos"
  deal_secret: "Solo {team.aliens}"
  deal_other: "reverso: {object.other}"
  deal_table: "{table.aliens, plural, one {# {team.alien}} other {# {team.aliens}}}  ·  {table.egyptians, plural, one {# {team.human}} other {# {team.humans}}}  ·  cara {table.side}  ·  semilla {seed}"
  deal_layout_steps: "Coloca estas cartas como se muestra y juega como siempre. La letra pequeña indica la otra cara de cada carta."
  deal_card_foot: "Este borde hacia ti"
  deal_wishes_steps: |
    # Mantén oculta esta hoja
    La carta de la izquierda está hecha para esta mesa. Recórtala y ponla en el soporte con el **borde marcado hacia abajo**. A diferencia de las demás cartas de misión, no se debe girar.

    La imagen de arriba muestra los mismos deseos sobre los objetos, tal como los ves desde tu sitio.
  screen_silence: |
    # Recuerda
    Nunca digas las **palabras** en voz alta ni enseñes tus tableros.

    Una **raya sobre** un símbolo significa «no».

    Copia los símbolos que no conozcas en la **fila inferior** de tu tablero de notas.
  screen_egyptian_turn: "# 1 · Preguntar\nCada {team.human}, en sentido horario:\n\n1. **Gira 1–5 cartas** con una palabra en común (2–4 en la cara B).\n2. {team.alien:Los|Las} {team.aliens} muestran el símbolo que creen que buscas.\n3. Todos **lo anotan** en secreto. Endereza las cartas.\n\n# 2 · Elegir\nPara el rojo, el azul y el verde, en orden:\n\n1. Lee los símbolos {team.alien:del|de la} {team.alien}.\n2. **Marca una casilla** en tu tablero de elección, con el borde azul hacia {team.alien:los|las} {team.aliens}.\n3. Todos revelan a la vez. Si aciertas un deseo pendiente de {team.alien:ese|esa} {team.alien}, ganas una **ficha**."
  screen_egyptian_end: "# El final\n{team.alien:Un|Una} {team.alien} tiene **3 objetos** (5 en la cara B). Gana {team.human:el|la} {team.human} con **más fichas**.\n\n# 2–3 jugadores\nEntrega **8 objetos** antes de que se agoten las 9 fichas rojas."
  screen_alien_card: |
    # Carta de misión
    Su **fila inferior** es la fila de objetos más cercana a ti.

    Las casillas de tu color son tus **deseos**.

    Nunca digas las **palabras** en voz alta ni señales nada.
  screen_alien_turn: "# 1 // Enseñar\nCon cada {team.human}, por turno:\n\n1. {team.human:El|La} {team.human} gira **1–5 cartas** (2–4 en la cara B).\n2. Acuerda en secreto con tu equipo **una palabra** común a todas.\n3. Dibuja su **símbolo** y muéstralo a todos.\n\n# 2 // Pedir\nRojo, azul y verde, en orden:\n\n1. Describe **un deseo** con los símbolos que quieras. Una raya encima significa «no».\n2. Cada {team.human} marca una casilla y todos revelan a la vez.\n3. Por **cualquier** deseo tuyo pendiente: una ficha a cada {team.human} que lo marcó y otra sobre la carta."
  screen_alien_end: "# El final\n{team.alien:El primer|La primera} {team.alien} con **3 objetos** (5 en la cara B) gana en el acto.\n\n# 2–3 jugadores\nJuega con el **verde** en la cara B. Paga una ficha roja por ronda, y otra si se marca una casilla negra."
  cover_line: "2–7 jugadores  ·  a partir de 12 años  ·  imprime y juega"
  cover_table_line: "Para {table.players} jugadores  ·  a partir de 12 años  ·  imprime y juega"
  contents_objects: "{count, plural, one {carta de objeto} other {cartas de objeto}}"
  contents_tasks: "{count, plural, one {carta de misión} other {cartas de misión}}"
  contents_languages: "{count, plural, one {tablero de idioma} other {tableros de idioma}}"
  contents_notes: "{count, plural, one {tablero de notas} other {tableros de notas}}"
  contents_choices: "{count, plural, one {tablero de elección} other {tableros de elección}}"
  contents_screens: "{count, plural, one {pantalla} other {pantallas}}"
  contents_writing: "{count, plural, one {pizarra} other {pizarras}}"
  contents_wish_board: "{count, plural, one {tablero de deseo} other {tableros de deseo}}"
  contents_stand: "{count, plural, one {soporte} other {soportes}}"
  contents_rules: "{count, plural, one {reglamento} other {reglamentos}}"
  contents_box: "{count, plural, one {estuche} other {estuches}}"
  contents_note_pad: "{count, plural, one {hoja de notas} other {hojas de notas}}"
  contents_choice_pad: "{count, plural, one {hoja de elección} other {hojas de elección}}"
  contents_tokens: "{count, plural, one {ficha de favor} other {fichas de favor}}"
  cover_extras: |
    ## También necesitas
    Tijeras o guillotina, y lápiz y goma para cada uno. Si plastificas los tableros, usa en su lugar 5 rotuladores borrables.
  cover_table_extras: "## También necesitas\nUna mesa de **{space.length} × {space.depth} cm**, tijeras, y lápiz y goma para cada uno. Si plastificas los tableros, rotuladores borrables."
  cover_cut_edges: "**Corta por el anverso**, siguiendo los bordes de cada pieza."
  cover_glue_apart: "Una pieza demasiado grande para doblarla sale en **dos caras**. Pégalas dorso con dorso."
  cover_screens_single: "**Pantallas:** marca el pliegue entre las rayitas de los bordes largos y dobla los laterales hacia la cara sin imprimir."
  cover_cut_order: "**Corta por el anverso**, de marca a marca. Las piezas contiguas comparten corte. **Empieza por los cortes que no cruzan ninguna pieza.**"
  cover_screens_slotted: "**Pantallas:** recorta las líneas gruesas y encaja dos laterales en cada frontal, en ángulo recto y con los dibujos hacia fuera. Abre bien los de {team.alien:los|las} {team.aliens}, casi en línea con el frontal."
  cover_stand: "**Soporte:** corta las dos ranuras y dóblalo en **ángulo recto**, como la esquina de una carta. La carta de misión encaja en ambas ranuras."
  cover_single_any: "2. Imprime a **una cara**. Cada cara de objeto, idioma o misión será una pieza aparte, así que habrá más de las indicadas aquí."
  cover_assembly: |
    3. Para las reglas basta papel normal. Para lo demás, usa la **cartulina** más gruesa que admita tu impresora, de 200 g/m² o más.

    # Montaje
    1. **Corta por el anverso**, de marca a marca. Las piezas contiguas comparten corte, y unas crucecitas señalan las esquinas.
    2. Las **cartas** duran más con fundas. Las de objeto miden {card.width} × {card.height} mm.
    3. Los **tableros** sirven tal cual con lápiz. Para rotuladores borrables, plastifica los de notas, los de elección y la pizarra.
    4. **Pantallas:** marca las dos líneas discontinuas y dobla los laterales hacia la cara del texto.
    5. **Soporte:** corta las dos ranuras, dobla por la línea discontinua y ábrelo en V. La carta de misión encaja en ambas ranuras.
    6. **Fichas:** corta la hoja en tiras, y las tiras en cuadrados.

    Las **reglas** vienen a continuación. Deja el resumen en la mesa.
  cover_credits: |
    **Kit no oficial.** First Contact es un juego de Damir Khousnatdinov, publicado por Cosmodrome Games y HUCH! en 2019. No han participado en este kit, que no contiene textos ni ilustraciones suyos. Si te gusta, compra su juego.

    Hecho con xenodeck {version} (licencia MIT), con dibujos propios. Otras imágenes: Twemoji, de Twitter, Inc. y otros colaboradores, CC BY 4.0 (creativecommons.org/licenses/by/4.0), con un contorno añadido. Tipografías: Alegreya Sans, Cinzel, Chakra Petch y FiraGO, SIL Open Font License.
  many_players: "4–7 jugadores"
  few_players: "2–3 jugadores"
  all_players: "2–7 jugadores"
  setup_title: "Cómo se juega"
  rules_idea: |
    # La idea
    Un platillo volante ha aterrizado junto al Nilo. Su tripulación quiere llevarse cosas y {team.human:los|las} {team.humans} ayudarían con gusto, pero no se entienden.

    Así que {team.human:los|las} {team.humans} señalan cosas y aprenden la escritura de {team.alien:los|las} {team.aliens}, símbolo a símbolo. Luego {team.alien:los|las} {team.aliens} escriben lo que quieren y confían en la suerte.

    # Dos ganadores
    {team.alien:El primer|La primera} **{team.alien}** que reciba 3 objetos deseados gana entre {team.alien:los|las} {team.aliens}. {team.human:El|La} **{team.human}** que tenga entonces más fichas de favor gana entre {team.human:los|las} {team.humans}.

    **Nadie puede decir en voz alta las palabras de los tableros.** Solo valen las cartas giradas y los símbolos escritos.
  example_egyptians: "Aquí se sientan {team.human:los|las} {team.humans}"
  example_aliens: "Aquí se sientan {team.alien:los|las} {team.aliens}"
  example_setup: "**La carta de misión es un mapa de la mesa** vista por {team.alien:los|las} {team.aliens}: su fila inferior es la más cercana a {team.alien:ellos|ellas}. Aquí, el rojo desea el elefante, la luna, la miel y la daga. Nadie quiere lo que hay en las casillas vacías."
  rules_setup: "# Preparación\n1. Dos equipos se sientan frente a frente: hasta **3 {team.aliens}** y hasta **4 {team.humans}**. Lo ideal son 2 {team.aliens} y 2 o 3 {team.humans}.\n2. Baraja las cartas de objeto y coloca **25 en una cuadrícula de 5×5**, todas en vertical.\n3. {team.alien:Los|Las} {team.aliens} comparten su pantalla, la pizarra, las fichas y un **tablero de idioma** al azar. Cada {team.alien:uno|una} elige un color; si son dos, rojo y azul.\n4. Roban una **carta de misión** y la ponen en el soporte, tras su pantalla, con cualquier borde arriba. La **cara A**, la visita relámpago, se gana con 3 objetos. La **cara B**, la larga estancia, con 5.\n5. Cada {team.human} toma una **pantalla**, un **tablero de notas** y un **tablero de elección**, con el borde azul hacia {team.alien:los|las} {team.aliens}. Los anversos de los tableros de notas son iguales. Cada reverso tiene su propio orden, para que el movimiento de la mano no delate nada.\n6. Empieza {team.human:el|la} {team.human} que hable más idiomas.\n\n## Primeras palabras (opcional)\nAntes de empezar, cada {team.human} dice una palabra y {team.alien:los|las} {team.aliens} muestran su símbolo a todos. Hazlo en la primera partida y siempre que haya solo dos {team.humans}."
  round_title: "Desarrollo de una ronda"
  rules_round: "# 1 · {team.human:Los|Las} {team.humans} preguntan\nEn sentido horario, cada {team.human} juega un turno:\n\n1. Piensa en una palabra de tu tablero de notas. **Gira de 1 a 5 cartas** (de 2 a 4 en la cara B) que encajen con ella, dejándolas en horizontal.\n2. {team.alien:Los|Las} {team.aliens} acuerdan en secreto a qué palabra (solo una) creen que te refieres. Dibujan su símbolo en la pizarra y **lo muestran a todos**.\n3. Cada {team.human} **anota el símbolo** en secreto junto a la palabra que cree que significa. Endereza las cartas.\n\nPuede que {team.alien:los|las} {team.aliens} te hayan entendido mal, así que quizá debas corregir tus notas. La fila inferior del tablero de notas es para los símbolos que aún no sepas ubicar.\n\n# 2 · {team.alien:Los|Las} {team.aliens} piden\nRojo, azul y verde juegan un turno, en ese orden:\n\n1. Describe **uno de tus deseos** con uno o más símbolos, ya enseñados o no. Una **raya horizontal sobre** un símbolo significa «no».\n2. Cada {team.human} **marca una casilla** en secreto en su tablero de elección. Todos revelan a la vez.\n3. Da una **ficha** a cada {team.human} que haya marcado cualquier deseo tuyo pendiente, aunque no sea el que describiste.\n4. Pon también una ficha sobre cada una de esas cartas. El objeto sigue en la mesa y queda **entregado**. En un turno pueden entregarse varios.\n\nSi el objeto lo desea {team.alien:otro|otra} {team.alien}, o nadie, no pasa nada."
  example_flying: "volador"
  example_not_flying: "no volador"
  example_alive: "vivo"
  example_big: "grande"
  example_sharp: "afilado"
  example_metal: "metal"
  example_clock: "el reloj"
  example_round_1: "{team.human:Un|Una} {team.human} quiere aprender la palabra **volador** y gira el búho, la abeja y la mariposa."
  example_round_2: "{team.alien:Los|Las} {team.aliens} muestran el símbolo. Luego, el rojo desea el elefante y escribe **vivo, grande, no volador**."
  example_round_3: "{team.human:Un|Una} {team.human} marca el elefante y gana una ficha. {team.human:Otro|Otra} marca el caballo, un deseo del azul, y no gana nada."
  rules_end: "# El final\nLa partida termina **en cuanto {team.alien:un|una} {team.alien} tiene 3 objetos** (5 en la cara B). Ganan {team.alien:ese|esa} {team.alien} y {team.human:el|la} {team.human} con más fichas. {team.human:Los|Las} {team.humans} {team.human:empatados|empatadas} tienen un minuto para repasar sus notas, y gana quien tenga más símbolos correctos. Si persiste el empate, comparten la victoria.\n\n## Correcciones (opcional)\nCada dos rondas, {team.alien:los|las} {team.aliens} revisan los tableros de notas y borran las anotaciones erróneas. Esto facilita el juego. Con esta regla, {team.human:los|las} {team.humans} {team.human:empatados|empatadas} comparten la victoria sin comparar sus notas."
  few_title: "Contra el reloj"
  rules_few: "# Preparación\nUn jugador es {team.alien:el|la} **{team.alien}**, y los demás (uno o dos), **{team.humans}**. Prepara la partida y juega como en las dos páginas anteriores, con estos cambios:\n\n- Usa la **cara B** de la carta de misión. Las casillas **verdes** son los deseos {team.alien:del|de la} {team.alien}. Las rojas y las azules cuentan como vacías.\n- {team.alien:El|La} {team.alien} coloca **9 fichas rojas** a modo de reloj y marca los objetos entregados con fichas **verdes**.\n\n# Una ronda\n1. **Paga una ficha roja** del reloj.\n2. Cada {team.human} gira de 2 a 4 cartas y se le muestra un símbolo.\n3. {team.alien:El|La} {team.alien} describe un deseo y {team.human:los|las} {team.humans} marcan su elección.\n4. Cada vez que al menos {team.human:un|una} {team.human} marque una **casilla negra**, paga **otra** ficha roja.\n\n## Con {team.human:un|una} {team.human}\nTienes **dos intentos**, uno tras otro. Si aciertas en el primero, no hay segundo. También puedes renunciar a él, por miedo a una casilla negra.\n\n## Con dos {team.humans}\nCada {team.human:uno|una} tiene un intento y {team.human:ambos|ambas} revelan a la vez. {team.alien:El|La} {team.alien} premia cada acierto con una ficha **azul** o, si se agotan, con una roja sobrante.\n\n# El final\nLa partida termina cuando se han entregado **8 objetos**, o cuando hay que pagar una ficha roja y **no queda ninguna**."
  example_few: "La primera ronda cuesta una ficha roja. {team.alien:El|La} {team.alien} desea la daga y escribe **afilado, metal**. {team.human:El único|La única} {team.human} prueba con el hacha: casilla negra, así que se pierde otra ficha roja. Su segundo intento es la daga, que recibe una ficha verde."
  score_title: "Dos jugadores comparten el resultado"
  score_1: "Entendimiento nulo"
  score_2: "Entendimiento escaso"
  score_3: "Casi logrado"
  score_4: "Entendimiento perfecto"
  rules_three: "Cuenta los objetos entregados. **Con tres jugadores**, en cambio, gana {team.human:el|la} {team.human} con más fichas."
  rulebook_teams: |
    # Preparación
    1. Frente a frente se sientan **{team.aliens} + {team.humans}**: 2+2 con cuatro jugadores, 2+3 con cinco, 3+3 con seis y 3+4 con siete.
  rulebook_table: |
    # Preparación
    1. Los equipos se sientan frente a frente: **{table.aliens, plural, one {# {team.alien}} other {# {team.aliens}}}** a un lado y **{table.egyptians, plural, one {# {team.human}} other {# {team.humans}}}** al otro.
  rulebook_players: "{players, plural, one {# jugador} other {# jugadores}}"
  rulebook_objects: "2. Baraja las cartas de objeto y coloca **25 en una cuadrícula de 5×5**, todas en vertical."
  rulebook_aliens: |
    3. {team.alien:Los|Las} {team.aliens} ponen un **tablero de idioma** al azar tras su pantalla, y la pizarra al lado. Cada {team.alien:uno|una} elige un color y toma **sus fichas**; si son dos, rojo y azul. El rojo empieza, y por eso los demás tienen más deseos.
    4. Ponen una **carta de misión** al azar en el soporte, tras la pantalla, con cualquier borde arriba y la cara acordada hacia sí: la **cara A**, la visita relámpago, se gana con 3 objetos; la **cara B**, la larga estancia, con 5.
  rulebook_alien: |
    3. {team.alien:El|La} {team.alien} pone un **tablero de idioma** al azar y las fichas tras una pantalla, y la pizarra al lado. **9 fichas rojas** son el reloj.
    4. Pone una **carta de misión** al azar en el soporte, tras la pantalla, con cualquier borde arriba y la **cara B** hacia sí. Las casillas **verdes** son deseos y las **negras** cuestan tiempo. Las demás cuentan como vacías.
  rulebook_humans: "5. {human_count, plural, =1 {{team.human:El|La} {team.human}} other {Cada {team.human}}} toma una **pantalla**, le arrima un **tablero de notas** y pone encima un **tablero de elección**. Usa **cualquier cara** del tablero de notas, y no la cambies. Cada reverso ordena las palabras de otro modo, para que la mano no delate nada."
  rulebook_first_player: "6. Empieza cada ronda {team.human:el|la} {team.human} que hable más idiomas."
  rulebook_blank: "Las casillas negras y las de un color que nadie juega cuentan como vacías."
  rulebook_before: "Inicio opcional: **Primeras palabras** (página 4)."
  rulebook_winners: |
    # Dos ganadores
    {team.alien:El primer|La primera} **{team.alien}** que reciba 3 objetos deseados (5 en la cara B) gana entre {team.alien:los|las} {team.aliens}. {team.human:El|La} **{team.human}** que tenga entonces más fichas de favor gana entre {team.human:los|las} {team.humans}.
  rulebook_goal: |
    # El objetivo
    Entregar {team.alien:al|a la} {team.alien} **8 objetos deseados** antes de que se agote el reloj. Hay nueve rondas como máximo.{human_count, plural, =1 {} other { Gana {team.human:el|la} {team.human} con más fichas.}}
  rulebook_map: "**La carta de misión es un plano de la mesa,** tal como la ve {team.alien:el|la} {team.alien}: su fila inferior es la más cercana. Cada casilla verde señala un objeto deseado."
  rulebook_alien_seat: "Aquí se sienta {team.alien:el|la} {team.alien}"
  rulebook_human_seat: "Aquí se sienta {team.human:el|la} {team.human}"
  rulebook_black_cell: "Resta tiempo"
  rulebook_ask: |
    # 1 · {team.human:Los|Las} {team.humans} preguntan
    En sentido horario, cada {team.human} juega un turno:

    1. Piensa en una palabra de tu tablero de notas. **Gira de 1 a 5 cartas** (de 2 a 4 en la cara B) que encajen con ella, dejándolas en horizontal. Valen también las que tienen ficha.
    2. Señalando en su tablero de idioma, {team.alien:los|las} {team.aliens} acuerdan en secreto la palabra que mejor encaja, aunque sea poco. Dibujan su símbolo en la pizarra y **lo muestran a todos**, con el borde marcado abajo.
    3. Cada {team.human} **anota el símbolo** en secreto junto a la palabra que cree que significa. Endereza las cartas.
  rulebook_notes: "Puede que te hayan entendido mal, así que corrige tus notas cuando quieras. La fila inferior del tablero de notas es para los símbolos que aún no sepas ubicar."
  rulebook_order: |
    # 2 · {team.alien:Los|Las} {team.aliens} piden
    Rojo, azul y verde juegan un turno, en ese orden. Un deseo está **pendiente** hasta que su carta tiene una ficha.
  rulebook_order_two: |
    # 2 · {team.alien:Los|Las} {team.aliens} piden
    Rojo y azul juegan un turno, en ese orden. Un deseo está **pendiente** hasta que su carta tiene una ficha.
  rulebook_wish: |
    1. Describe en la pizarra **uno de tus deseos pendientes** con uno o más símbolos, ya enseñados o no. Una **raya horizontal sobre** un símbolo significa «no».
    2. Cada {team.human} **marca una casilla** en secreto en su tablero de elección. Todos revelan a la vez.
    3. Da una **ficha de tu color** a cada {team.human} que haya marcado cualquier deseo tuyo pendiente, aunque no sea el que describiste.
    4. Pon otra sobre cada una de esas cartas. El objeto sigue en la mesa y queda **entregado**. En un turno pueden entregarse varios. Luego se borran las marcas.

    Si el objeto lo desea {team.alien:otro|otra} {team.alien}, o nadie, no pasa nada. Tras {team.alien:el último|la última} {team.alien} empieza otra ronda.
  rulebook_reveal: |
    ## Marcar y revelar
    Tu tablero de elección es un plano de la mesa: su **borde azul** queda lejos de ti. Márcalo sobre tu tablero de notas. Para revelarlo, saca solo ese tablero y ponlo **delante de la pantalla**, que no se mueve y oculta tus notas.
  rulebook_view: "El ejemplo muestra lo que ven {team.alien:los|las} {team.aliens}; por eso el borde azul de los tableros de elección está abajo."
  rulebook_clock: |
    # El reloj
    Al empezar **cada ronda**, paga una ficha roja del reloj. Revelar **casillas negras** cuesta **otra**: solo una, pero cada vez, aunque se repita la casilla. Cualquiera puede preguntar cuántas quedan.
  rulebook_clock_ask: |
    # 1 · Preguntar
    {human_count, plural, =1 {{team.human:El|La} {team.human}} other {Cada {team.human}}} juega un turno:

    1. Piensa en una palabra de tu tablero de notas. **Gira de 2 a 4 cartas** que encajen con ella, dejándolas en horizontal. Valen también las que tienen ficha.
    2. {team.alien:El|La} {team.alien} elige la palabra que mejor encaja, aunque sea poco, dibuja su símbolo en la pizarra y **lo muestra**, con el borde marcado abajo.
    3. {human_count, plural, =1 {{team.human:El|La} {team.human}} other {Cada {team.human}}} **anota el símbolo** en secreto junto a la palabra que cree que significa. Endereza las cartas.
  rulebook_clock_wish: |
    # 2 · Pedir
    Un deseo está **pendiente** hasta que su carta tiene una ficha.

    1. {team.alien:El|La} {team.alien} describe en la pizarra **un deseo pendiente** con uno o más símbolos, ya enseñados o no. Una **raya horizontal sobre** un símbolo significa «no».
    2. {human_count, plural, =1 {{team.human:El|La} {team.human}} other {Cada {team.human}}} **marca una casilla** en secreto en su tablero de elección y la revela.
    3. Todo deseo pendiente es un **acierto**, aunque no sea el descrito. Su carta recibe una **ficha verde** y sigue en la mesa: el objeto queda **entregado**. Luego se borran las marcas.
  rulebook_with_one: "## Con {team.human:un|una} {team.human}"
  rulebook_one_human: "Tienes **dos intentos** seguidos para los mismos símbolos. Si aciertas en el primero, no hay segundo. También puedes renunciar a él, por miedo a una casilla negra. El resultado es común."
  rulebook_with_two: "## Con dos {team.humans}"
  rulebook_two_humans: "Cada {team.human:uno|una} tiene un intento y {team.human:ambos|ambas} revelan a la vez. Quien acierta gana una **ficha azul**, aunque hayan marcado la misma carta."
  rulebook_spare: "Si se acaban, usa rojas sobrantes."
  rulebook_changes: |
    # Preparación
    Un jugador es {team.alien:el|la} **{team.alien}**, y los demás (uno o dos), **{team.humans}**. Valen las páginas anteriores, con los cambios de esta. Los pasos 3 y 4 de la preparación quedan así:
  rulebook_changed_round: |
    # Una ronda
    {team.human:Los|Las} {team.humans} giran **de 2 a 4 cartas**. Todo deseo pendiente que se marque es un **acierto**, y su carta recibe una **ficha verde**.
  ending_title: "Final y variantes"
  rulebook_end: |
    # El final
    La partida termina **en cuanto {team.alien:un|una} {team.alien} tiene 3 objetos** (5 en la cara B). Se reparten las fichas de ese turno, pero no se juega el resto de la ronda. Ganan {team.alien:ese|esa} {team.alien} y {team.human:el|la} {team.human} con **más fichas**, sumando todos los colores.
  rulebook_tie: "{team.human:Los|Las} {team.humans} {team.human:empatados|empatadas} tienen un minuto para repasar sus notas, y gana quien tenga más símbolos correctos. Si persiste el empate, comparten la victoria."
  rulebook_to_win: "Los objetos entregados que dan la victoria"
  rulebook_clock_end: |
    # El final
    La partida termina cuando se han entregado **8 objetos o más**, o cuando hay que pagar una ficha roja y **no queda ninguna**. Los aciertos de ese turno aún cuentan. Cuenta los objetos entregados y lee el resultado abajo.
  rulebook_three: "**Con tres jugadores** gana {team.human:el|la} {team.human} con más fichas. {team.alien:El|La} {team.alien} no tiene rival y busca el mejor resultado: tantos objetos como sea posible."
  rulebook_result: "El resultado"
  rulebook_talk: |
    # Qué se puede decir
    - **Nunca digas las palabras** de los tableros (salvo en Primeras palabras) ni des pistas con la voz o con gestos. No se comentan notas, elecciones ni deseos.
    - Dibuja solo símbolos del tablero de idioma y la raya del «no».
    - Tras revelar, di solo qué marcas {colour_count, plural, =1 {dan o cuestan} other {dan}} una ficha.
    - Siempre se puede hablar de las reglas, de la puntuación y de a quién le toca, y pedir ver la pizarra más tiempo.
  rulebook_options: |
    ## Primeras palabras (opcional)
    Antes de empezar, {human_count, plural, =1 {{team.human:el|la} {team.human}} other {cada {team.human}}} dice una palabra en voz alta y se muestra su símbolo a todos. Se aconseja en la primera partida y con dos {team.humans} como máximo.

    ## Correcciones (opcional)
    Cada dos rondas, los tableros de notas pasan al otro lado de la mesa, donde se borran las anotaciones erróneas. Esto facilita el juego.{human_count, plural, =1 {} other { Con esta regla, un empate es victoria compartida, sin comparar notas.}}
  rulebook_exact: |
    # Deseo exacto (opcional)
    *Esta regla es nuestra y no está en el juego publicado.* Es para quienes conocen el juego y quieren que escribir bien cuente más que acertar por suerte.

    Antes de describir un deseo, **márcalo en secreto** en el **tablero de deseo**, tal como está en la carta de misión. En este turno **solo cuenta ese deseo**. Muestra el tablero solo si alguien lo acierta. Cualquier otro deseo es un fallo y sigue pendiente; no digas que es un deseo.
  rulebook_exact_tables: "La regla sirve para cinco jugadores como máximo; con cinco, usa la cara A. Con seis o siete, el rojo gana demasiado a menudo."
  rulebook_side: "Cara {side}"
  rulebook_cells: "Casillas por carta de misión"
  rulebook_exact_counts: "Sirve cualquier carta de misión; estas fueron las mejores en simulaciones con los objetos estándar. Para imprimirlas:"
  rulebook_exact_kit: "**Este kit está hecho para la variante Deseo exacto.** Juega con ella: solo cuenta el deseo descrito."
  rulebook_reminders_title: "Fácil de olvidar"
  rulebook_reminders: |
    - Un deseo está **pendiente** hasta que su carta tiene una ficha.
    - Cada {team.alien} reparte fichas de **un color**. Para {team.human:los|las} {team.humans}, todos valen igual.
    - Para revelar, pon solo el tablero de elección **delante** de tu pantalla.
    - Vale **cualquier cara** del tablero de notas.
    - **Nada de pistas** con la voz o con gestos.
    - **Deseo exacto,** variante nuestra: marca antes el deseo en secreto. Solo ese cuenta.
  screen_table_end: |
    # El final
    Gana al instante {team.alien:el primer|la primera} {team.alien} con **3 objetos** (5 en la cara B), y también {team.human:el|la} {team.human} con **más fichas**.
  screen_egyptian_turn_two: |
    # 1 · Preguntar
    Cada {team.human}, en sentido horario:

    1. **Gira 1–5 cartas** con una palabra en común (2–4 en la cara B).
    2. {team.alien:Los|Las} {team.aliens} muestran el símbolo que creen que buscas.
    3. Todos **lo anotan** en secreto. Endereza las cartas.

    # 2 · Elegir
    Para el rojo y el azul, en orden:

    1. Lee los símbolos {team.alien:del|de la} {team.alien}.
    2. **Marca una casilla** en tu tablero de elección, con el borde azul hacia {team.alien:los|las} {team.aliens}.
    3. Todos revelan a la vez. Si aciertas un deseo pendiente de {team.alien:ese|esa} {team.alien}, ganas una **ficha**.
  screen_alien_turn_two: |
    # 1 // Enseñar
    Con cada {team.human}, por turno:

    1. {team.human:El|La} {team.human} gira **1–5 cartas** (2–4 en la cara B).
    2. Acuerda en secreto con tu equipo **una palabra** común a todas.
    3. Dibuja su **símbolo** y muéstralo a todos.

    # 2 // Pedir
    Rojo y azul, en orden:

    1. Describe **un deseo** con los símbolos que quieras. Una raya encima significa «no».
    2. Cada {team.human} marca una casilla y todos revelan a la vez.
    3. Por **cualquier** deseo tuyo pendiente: una ficha a cada {team.human} que lo marcó y otra sobre la carta.
  screen_open: "Un deseo está **pendiente** si su carta no tiene ficha."
  screen_exact: "**Deseo exacto:** solo cuenta el marcado antes en secreto."
  screen_clock_turn: |
    # 1 · Preguntar
    Paga una **ficha roja**. Luego, por cada {team.human}:

    1. Gira **2–4 cartas** que compartan una palabra.
    2. {team.alien:El|La} {team.alien} muestra su **símbolo**.
    3. **Anótalo** en secreto. Endereza las cartas.

    # 2 · Pedir
    1. {team.alien:El|La} {team.alien} describe **un deseo**.
    2. **Marca una casilla** y revélala.
    3. Un deseo pendiente recibe una **ficha verde**. Una **casilla negra** cuesta una roja.
  screen_clock_end: |
    # El final
    Se han entregado **8 objetos**, o hay que pagar una ficha roja y **no queda ninguna**.
  screen_one_human: "Tras un fallo, {team.human:el|la} {team.human} tiene **otro intento**."
  screen_two_humans: "Cada acierto da una **ficha azul**. Gana {team.human:el|la} {team.human} que tenga más."
  quick_rules: "# Preparación\n- Hasta **3 {team.aliens}** y hasta **4 {team.humans}**, frente a frente.\n- Coloca **25 objetos**, en 5×5.\n- **{team.Aliens}:** pantalla, pizarra, fichas, un tablero de idioma y, en el soporte, una carta de misión, cuya **fila inferior** es la más cercana a {team.alien:ellos|ellas}.\n- Cada {team.alien} elige un **color**. Si son dos, rojo y azul.\n- **Cada {team.human}:** pantalla y tableros de notas y de elección, con el **borde azul** hacia {team.alien:los|las} {team.aliens}.\n- Empieza {team.human:el|la} {team.human} que hable más idiomas.\n\n# Las dos caras\n- **A, visita relámpago:** gira 1–5 cartas; se gana con 3 objetos.\n- **B, larga estancia:** gira 2–4 cartas; se gana con 5 objetos.\n\n# Siempre\n- **Nunca digas las palabras en voz alta.**\n- Tableros y carta de misión, tras las pantallas.\n- Una **raya sobre** un símbolo significa «no».\n\n# 1 · Preguntas\nCada {team.human}, en sentido horario:\n\n1. **Gira cartas** con una palabra en común.\n2. {team.alien:Los|Las} {team.aliens} acuerdan la palabra y **muestran su símbolo** a todos.\n3. Todos lo **anotan** en secreto. Endereza las cartas.\n\n# 2 · Deseos\nRojo, azul y verde, en orden:\n\n1. **Describe un deseo** con cualquier símbolo, ya enseñado o no.\n2. Cada {team.human} **marca una casilla** en secreto. Todos revelan a la vez.\n3. **Cualquier deseo pendiente de {team.alien:ese|esa} {team.alien}:** una ficha a cada {team.human} que lo marcó y otra sobre la carta, que queda entregada y no se retira.\n4. **Otra casilla:** nada.\n\n# El final\n- En cuanto {team.alien:un|una} {team.alien} tiene **3 objetos** (B: 5). {team.alien:Ese|Esa} {team.alien} gana.\n- También gana {team.human:el|la} {team.human} con **más fichas**.\n- **Empate:** un minuto para repasar notas; gana quien tenga más símbolos correctos. Si persiste, victoria compartida.\n\n# Opciones\n- **Primeras palabras:** antes de empezar, cada {team.human} dice una palabra y todos ven su símbolo.\n- **Correcciones:** cada dos rondas, {team.alien:los|las} {team.aliens} borran las notas erróneas. No hay desempate.\n\n# 2–3 jugadores\n- {team.alien:Un|Una} {team.alien}, **cara B, casillas verdes**. Las fichas verdes marcan las entregas.\n- **9 fichas rojas** son el reloj. Cada ronda cuesta una.\n- Marcar una **casilla negra** cuesta otra, sin importar cuántos la marquen.\n- **{team.human:Un|Una} {team.human}:** dos intentos seguidos. El segundo es opcional y se pierde tras un acierto.\n- **Dos {team.humans}:** los aciertos dan fichas azules, y luego rojas sobrantes. Gana quien tenga más.\n- **Final:** 8 objetos, o hay que pagar una ficha roja y no quedan.\n- **Resultado para dos:** 0–3 entendimiento nulo, 4–5 escaso, 6–7 casi logrado, 8 perfecto."
  earth_credits: |
    **Kit no oficial.** First Contact es un juego de Damir Khousnatdinov, publicado por Cosmodrome Games y HUCH! en 2019. No han participado en este kit, que no contiene textos ni ilustraciones suyos. Si te gusta, compra su juego.

    Hecho con xenodeck {version} (licencia MIT), con dibujos propios. Otras imágenes: Twemoji, de Twitter, Inc. y otros colaboradores, CC BY 4.0 (creativecommons.org/licenses/by/4.0), con un contorno añadido. Tipografías: Alegreya Sans, Rubik, Chakra Petch y FiraGO, SIL Open Font License.
  earth_idea: |
    # La idea
    Un platillo volante ha aterrizado en las afueras. Su tripulación ha cruzado la galaxia en busca de recuerdos y {team.human:los|las} {team.humans} ayudarían con gusto, pero no hay diccionario que sirva.

    Así que {team.human:los|las} {team.humans} señalan cosas y aprenden la escritura de {team.alien:los|las} {team.aliens}, símbolo a símbolo. Luego {team.alien:los|las} {team.aliens} escriben sus deseos, y la Tierra contiene el aliento.

    # Dos ganadores
    {team.alien:El primer|La primera} **{team.alien}** que reciba 3 objetos deseados gana entre {team.alien:los|las} {team.aliens}. {team.human:El|La} **{team.human}** que tenga entonces más fichas de favor gana entre {team.human:los|las} {team.humans}.

    **Nadie puede decir en voz alta las palabras de los tableros.** Solo valen las cartas giradas y los símbolos escritos.
  deck_example_setup: "**La carta de misión es un mapa de la mesa** vista por {team.alien:los|las} {team.aliens}: su fila inferior es la más cercana a {team.alien:ellos|ellas}. Aquí, el rojo desea estas cartas: *{example.wishes}*. Nadie quiere lo que hay en las casillas vacías."
  deck_example_round_1: "{team.human:Un|Una} {team.human} quiere aprender la palabra **{example.word}** y gira: *{example.turned}*."
  deck_example_round_2: "{team.alien:Los|Las} {team.aliens} muestran el símbolo. Luego, el rojo desea la carta *{example.wish}* y escribe **{example.clue}**."
  deck_example_round_3: "{team.human:Un|Una} {team.human} marca la carta *{example.wish}* y gana una ficha. La carta *{example.miss}*, un deseo del azul, no da nada."
  deck_example_not: "no {word}"
  deck_example_few: "La primera ronda cuesta una ficha roja. {team.alien:El|La} {team.alien} desea la carta *{example.wish}* y escribe **{example.clue}**. {team.human:El único|La única} {team.human} prueba con la carta *{example.miss}*: casilla negra, así que se pierde otra ficha roja. Su segundo intento es la carta *{example.wish}*, que recibe una ficha verde."
  named_example_two: "La primera ronda cuesta una ficha roja. {team.alien:El|La} {team.alien} desea la carta *{example.wish}* y escribe **{example.clue}**. {team.human:Un|Una} {team.human} marca *{example.miss}*: casilla negra, y se pierde otra ficha roja. {team.human:El otro|La otra} marca *{example.wish}* y gana una azul; la carta recibe una verde."
  unnamed_example_round_1: "{team.human:Un|Una} {team.human} quiere aprender una palabra y gira tres cartas que encajan con ella."
  unnamed_example_round_2: "{team.alien:Los|Las} {team.aliens} muestran el símbolo. Luego, el rojo describe un deseo. La **raya encima** significa «no»."
  unnamed_example_round_3: "{team.human:Un|Una} {team.human} marca el deseo del rojo y gana una ficha. {team.human:Otro|Otra} marca un deseo del azul y no gana nada."
  unnamed_example_few: "La primera ronda cuesta una ficha roja. {team.alien:El|La} {team.alien} describe un deseo con dos símbolos. {team.human:El único|La única} {team.human} prueba con una casilla negra, así que se pierde otra ficha roja. Su segundo intento es una casilla verde, cuya carta recibe una ficha verde."
  unnamed_example_two: "La primera ronda cuesta una ficha roja. {team.alien:El|La} {team.alien} describe un deseo con dos símbolos. {team.human:Un|Una} {team.human} marca una casilla negra y se pierde otra ficha roja. {team.human:El otro|La otra} marca un deseo y gana una ficha azul; la carta recibe una verde."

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
