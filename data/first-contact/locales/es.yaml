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
  key: "Llave"
  pyramid: "Pirámide"
  bee: "Abeja"
  pharaoh: "Faraón"
  onion: "Cebolla"
  hippo: "Hipopótamo"
  shirt: "Camisa"
  horse: "Caballo"
  bowl: "Cuenco"
  sarcophagus: "Sarcófago"
  feather: "Pluma"
  house: "Casa de adobe"
  scorpion: "Escorpión"
  hammer: "Martillo"
  butterfly: "Mariposa"
  chair: "Silla"
  lightning: "Rayo"
  sphinx: "Esfinge"
  milk: "Leche"
  obelisk: "Obelisco"
  mouse: "Ratón"
  reed-boat: "Barca de juncos"
  ring: "Anillo"
  chariot: "Carro de guerra"
  grapes: "Uvas"
  temple: "Templo"
  needle: "Aguja"
  fortress: "Fortaleza"
  lotus: "Loto"
  well: "Pozo"
  falcon: "Halcón"
  river: "Río"
  helmet: "Casco"
  desert: "Desierto"
  flute: "Flauta"
  oven: "Horno"
  fish: "Pez"
  papyrus: "Planta de papiro"
  shield: "Escudo"
  wheat: "Trigo"
  mirror: "Espejo"
  queen: "Reina"
  rock: "Roca"
  scribe: "Escriba"
  fire: "Fuego"
  soldier: "Soldado"
  honey: "Miel"
  dancer: "Bailarina"
  axe: "Hacha"
  farmer: "Campesino"
  comet: "Cometa"
  mummy: "Momia"
  watermelon: "Sandía"
  cobra: "Cobra"
  crown: "Corona"
  scarab: "Escarabajo"
  spear: "Lanza"
  ibis: "Ibis"
  gold: "Oro"
  throne: "Trono"
  egg: "Huevo"
  dress: "Vestido"
  crocodile: "Cocodrilo"
  sandals: "Sandalias"
  sun: "Sol"
  necklace: "Collar"
  donkey: "Burro"
  armour: "Armadura"
  rainbow: "Arcoíris"
  sword: "Espada"
  duck: "Pato"
  sickle: "Hoz"
  moon: "Luna"
  fan: "Abanico"
  ox: "Buey"
  cloak: "Capa"
  gem: "Gema"
  oil-lamp: "Lámpara de aceite"
  giraffe: "Jirafa"
  torch: "Antorcha"
  turtle: "Tortuga"
  harp: "Arpa"
  leopard: "Leopardo"
  sundial: "Reloj de sol"
  monkey: "Mono"
  wine: "Vino"
  ladder: "Escalera"
  perfume: "Perfume"
  camel: "Camello"
  map: "Mapa"
  lion: "León"
  stone-tablet: "Tabla de piedra"
  cat: "Gato"
  soup: "Sopa"
  bow: "Arco"
  rope: "Cuerda"
  owl: "Búho"
  vase: "Jarrón"
  dog: "Perro"
  scroll: "Pergamino"
  hedgehog: "Erizo"
  scales: "Balanza"
  ram: "Carnero"
  dagger: "Daga"
  cucumber: "Pepino"
  star: "Estrella"
  meat: "Carne"
  boomerang: "Bumerán"
  bread: "Pan"
  whirlwind: "Torbellino"
  palm: "Palmera"
  drum: "Tambor"
  log: "Tronco"
  baby: "Bebé"
  rain: "Lluvia"
  saw: "Serrucho"
  olives: "Aceitunas"
  basket: "Cesta"
  bone: "Hueso"
strings:
  rules_name: Reglas
  objects_name: Cartas de objeto
  tasks_name: Cartas de misión
  languages_name: Tableros de idioma
  notes_name: Tableros de notas
  choices_name: Tableros de elección
  screens_name: Pantallas
  writing_name: Pizarra
  stand_name: Soporte
  tokens_name: Fichas de favor
  box_name: Estuche
  note_pad_name: Hojas de notas
  choice_pad_name: Hojas de elección
  deal_name: Escenario

  slug_front: "{components}  ·  hoja {sheet} de {sheets}, anverso  ·  corta por esta cara  ·  semilla {seed}"
  slug_back: "{components}  ·  hoja {sheet} de {sheets}, reverso"
  slug_blank: "Hoja {sheet} de {sheets}, reverso  ·  en blanco, para que las demás páginas sigan emparejadas"

  language_number: Idioma {language.id}
  negation_hint: Una raya sobre un símbolo significa «no».
  notes_title: Tablero de notas
  notes_front: Anverso
  notes_back: Reverso {number}
  notes_sorted: A–Z
  notes_unknown: Símbolos desconocidos
  choices_title: Tablero de elección
  choices_far: Fila lejana, junto a los alienígenas
  choices_near: Fila cercana, junto a ti
  writing_title: Pizarra
  writing_bottom: Este borde hacia abajo
  stand_title: Soporte
  stand_cut: Cortar
  stand_steps: Corta las dos ranuras. Dobla por la línea discontinua, abre en V y encaja la carta de misión en las ranuras.
  egyptians: Egipcios
  aliens: Alienígenas
  cell_R: Deseo del rojo
  cell_B: Deseo del azul
  cell_G: Deseo del verde
  cell_X: "Resta tiempo con 2–3 jugadores"

  pad_name: Nombre
  note_pad_title: Notas
  choice_pad_title: Elecciones
  choice_pad_hint: Una cuadrícula por intento. Las flechas deben apuntar a los alienígenas.
  box_line: "2–7 jugadores\ndesde 12 años"
  box_glue: Pegar
  box_steps: Corta por las líneas continuas. Marca y dobla las discontinuas, pega la pestaña lateral y cierra las solapas de ambos extremos.

  layout_title: La mesa
  wishes_title: Los deseos
  deal_public: Para todos
  deal_secret: Solo alienígenas
  deal_other: "reverso: {object.other}"
  deal_table: "{table.aliens, plural, one {# alienígena} other {# alienígenas}}  ·  {table.egyptians, plural, one {# egipcio} other {# egipcios}}  ·  cara {table.side}  ·  semilla {seed}"
  deal_layout_steps: |
    Coloca estas cartas como se muestra y juega como siempre. La letra pequeña indica la otra cara de cada carta.
  deal_card_foot: Este borde hacia ti
  deal_wishes_steps: |
    # Mantén oculta esta hoja
    La carta de la izquierda está hecha para esta mesa. Recórtala y ponla en el soporte con el **borde marcado hacia abajo**. A diferencia de las demás cartas de misión, no se debe girar.

    La imagen de arriba muestra los mismos deseos sobre los objetos, tal como los ves desde tu sitio.

  screen_silence: |
    # Recuerda
    Nunca digas las **palabras** en voz alta ni enseñes tus tableros.

    Una **raya sobre** un símbolo significa «no».

    Copia los símbolos que no conozcas en la **fila inferior** de tu tablero de notas.
  screen_egyptian_turn: |
    # 1 · Preguntar
    Cada egipcio, en sentido horario:

    1. **Gira 1–5 cartas** con una palabra en común (2–4 en la cara B).
    2. Los alienígenas muestran el símbolo que creen que buscas.
    3. Todos **lo anotan** en secreto. Endereza las cartas.

    # 2 · Elegir
    Para el rojo, el azul y el verde, en orden:

    1. Lee los símbolos del alienígena.
    2. **Marca una casilla** en tu tablero de elección, con el borde azul hacia los alienígenas.
    3. Todos revelan a la vez. Cualquier deseo pendiente de ese alienígena te da una **ficha**.
  screen_egyptian_end: |
    # El final
    Un alienígena tiene **3 objetos** (5 en la cara B). Gana el egipcio con **más fichas**.

    # 2–3 jugadores
    Entrega **8 objetos** antes de que se agoten las 9 fichas rojas.
  screen_alien_card: |
    # Carta de misión
    Su **fila inferior** es la fila de objetos más cercana a ti.

    Las casillas de tu color son tus **deseos**.

    Nunca digas las **palabras** en voz alta ni señales nada.
  screen_alien_turn: |
    # 1 // Enseñar
    Con cada egipcio, por turno:

    1. El egipcio gira **1–5 cartas** (2–4 en la cara B).
    2. Acuerda en secreto con tu equipo **una palabra** común a todas.
    3. Dibuja su **símbolo** y muéstralo a todos.

    # 2 // Pedir
    Rojo, azul y verde, en orden:

    1. Describe **un deseo** con los símbolos que quieras. Una raya encima significa «no».
    2. Cada egipcio marca una casilla y todos revelan a la vez.
    3. Por **cualquier** deseo tuyo pendiente: una ficha a cada uno que lo marcó y otra sobre la carta.
  screen_alien_end: |
    # El final
    El primer alienígena con **3 objetos** (5 en la cara B) gana en el acto.

    # 2–3 jugadores
    Juega con el **verde** en la cara B. Paga una ficha roja por ronda, y otra si se marca una casilla negra.

  cover_title: Portada, contenido y montaje
  cover_line: 2–7 jugadores  ·  desde 12 años  ·  imprime y juega
  cover_contents: En este kit
  contents_objects: "{count, plural, one {Carta de objeto} other {Cartas de objeto}}"
  contents_tasks: "{count, plural, one {Carta de misión} other {Cartas de misión}}"
  contents_languages: "{count, plural, one {Tablero de idioma} other {Tableros de idioma}}"
  contents_notes: "{count, plural, one {Tablero de notas} other {Tableros de notas}}"
  contents_choices: "{count, plural, one {Tablero de elección} other {Tableros de elección}}"
  contents_screens: "{count, plural, one {Pantalla} other {Pantallas}}"
  contents_writing: "{count, plural, one {Pizarra} other {Pizarras}}"
  contents_stand: "{count, plural, one {Soporte} other {Soportes}}"
  contents_tokens: "{count, plural, one {Ficha de favor} other {Fichas de favor}}"
  cover_extras: |
    ## También necesitas
    Tijeras o guillotina, y lápiz y goma para cada uno. Si plastificas los tableros, usa 5 rotuladores borrables.
  cover_steps: |
    # Impresión
    1. Elige **tamaño real** (100 %), nunca «ajustar a la página», y comprueba la regla de abajo.
  cover_duplex_long: |
    2. Imprime todo a **doble cara**, volteando por el **borde largo**. Prueba antes con una hoja de cartas y mírala al trasluz.
  cover_duplex_short: |
    2. Imprime todo a **doble cara**, volteando por el **borde corto**. Prueba antes con una hoja de cartas y mírala al trasluz.
  cover_manual_any: |
    2. Imprime **fronts.pdf** a una cara. Vuelve a cargar las hojas e imprime **backs.pdf**. Prueba antes con unas hojas de papel normal.
  cover_fold_any: |
    2. Imprime a **una cara**. Recorta cada anverso junto con su reverso, dobla por la línea discontinua que los separa y **pega**.
  cover_single_any: |
    2. Imprime a **una cara**. Cada cara de objeto, idioma o misión será una pieza aparte, así que habrá más de las indicadas aquí.
  cover_cards_any: |
    2. Cada página es una cara, y a cada anverso le sigue su reverso. La **imprenta** las monta y corta por la caja de recorte (TrimBox).
  cover_assembly: |
    3. Para las reglas basta papel normal. Para lo demás, usa la **cartulina** más gruesa que admita tu impresora, de 200 g/m² o más.

    # Montaje
    1. **Corta por el anverso**, de marca a marca. Las piezas contiguas comparten corte, y unas crucecitas señalan las esquinas.
    2. Las **cartas** duran más con fundas. Las de objeto miden {card.width} × {card.height} mm.
    3. Los **tableros** sirven tal cual con lápiz. Para rotuladores borrables, plastifica los de notas, los de elección y la pizarra.
    4. **Pantallas:** marca las dos líneas discontinuas y dobla los laterales hacia la cara del texto.
    5. **Soporte:** corta las dos ranuras, dobla por la línea discontinua y ábrelo en V. La carta de misión encaja en ambas ranuras.
    6. **Fichas:** corta la hoja en tiras, y las tiras en cuadrados.

    Las **reglas** vienen a continuación. Deja el resumen en la mesa.
  cover_ruler: Esta regla debe medir 100 mm.
  cover_seed: Semilla {seed}
  cover_seed_hint: Misma semilla y mismas opciones, mismo kit.
  cover_credits: |
    **Kit no oficial.** First Contact es un juego de Damir Khousnatdinov, publicado por Cosmodrome Games y HUCH! en 2019. No han participado en este kit, que no contiene textos ni ilustraciones suyos. Si te gusta, compra su juego.

    Hecho con xenodeck {version} (licencia MIT), con dibujos propios. Otras imágenes: Twemoji, de Twitter, Inc. y otros colaboradores, CC BY 4.0 (creativecommons.org/licenses/by/4.0), con un contorno añadido. Tipografías: Alegreya Sans, Cinzel, Chakra Petch y FiraGO, SIL Open Font License.

  many_players: 4–7 jugadores
  few_players: 2–3 jugadores
  all_players: 2–7 jugadores
  setup_title: Cómo se juega
  rules_idea: |
    # La idea
    Un ovni ha aterrizado junto al Nilo. Su tripulación quiere llevarse algunas cosas y los egipcios se las darían con gusto, pero no hay modo de entenderse.

    Así que los egipcios señalan cosas y aprenden la escritura alienígena, símbolo a símbolo. Luego los alienígenas escriben lo que quieren y confían en la suerte.

    # Dos ganadores
    El primer **alienígena** que reciba 3 objetos deseados gana entre los alienígenas. El **egipcio** que tenga entonces más fichas de favor gana entre los egipcios.

    **Nadie puede decir en voz alta las palabras de los tableros.** Solo valen las cartas giradas y los símbolos escritos.
  example_egyptians: Aquí se sientan los egipcios
  example_aliens: Aquí se sientan los alienígenas
  example_setup: |
    **La carta de misión es un mapa de la mesa** vista por los alienígenas: su fila inferior es la más cercana a ellos. Aquí, el rojo desea el elefante, la luna, la miel y la daga. Nadie quiere lo que hay en las casillas vacías.
  rules_setup: |
    # Preparación
    1. Dos equipos se sientan frente a frente: hasta **3 alienígenas** y hasta **4 egipcios**. Lo ideal son 2 alienígenas y 2 o 3 egipcios.
    2. Baraja las cartas de objeto y coloca **25 en una cuadrícula de 5×5**, todas en vertical.
    3. Los alienígenas comparten su pantalla, la pizarra, las fichas y un **tablero de idioma** al azar. Cada uno elige un color; si son dos, rojo y azul.
    4. Roban una **carta de misión** y la ponen en el soporte, tras su pantalla, con cualquier borde arriba. La **cara A**, la visita relámpago, se gana con 3 objetos. La **cara B**, la larga estancia, con 5.
    5. Cada egipcio toma una **pantalla**, un **tablero de notas** y un **tablero de elección**, con el borde azul hacia los alienígenas. Los anversos de los tableros de notas son iguales. Cada reverso tiene su propio orden, para que el movimiento de la mano no delate nada.
    6. Empieza el egipcio que hable más idiomas.

    ## Primeras palabras (opcional)
    Antes de empezar, cada egipcio dice una palabra y los alienígenas muestran su símbolo a todos. Hazlo en la primera partida y siempre que haya solo dos egipcios.
  round_title: Desarrollo de una ronda
  rules_round: |
    # 1 · Los egipcios preguntan
    En sentido horario, cada egipcio juega un turno:

    1. Piensa en una palabra de tu tablero de notas. **Gira de 1 a 5 cartas** (de 2 a 4 en la cara B) que encajen con ella, dejándolas en horizontal.
    2. Los alienígenas acuerdan en secreto a qué palabra (solo una) creen que te refieres. Dibujan su símbolo en la pizarra y **lo muestran a todos**.
    3. Cada egipcio **anota el símbolo** en secreto junto a la palabra que cree que significa. Endereza las cartas.

    Puede que los alienígenas te hayan entendido mal, así que quizá debas corregir tus notas. La fila inferior del tablero de notas es para los símbolos que aún no sepas ubicar.

    # 2 · Los alienígenas piden
    Rojo, azul y verde juegan un turno, en ese orden:

    1. Describe **uno de tus deseos** con uno o más símbolos, ya enseñados o no. Una **raya horizontal sobre** un símbolo significa «no».
    2. Cada egipcio **marca una casilla** en secreto en su tablero de elección. Todos revelan a la vez.
    3. Da una **ficha** a cada egipcio que haya marcado cualquier deseo tuyo pendiente, aunque no sea el que describiste.
    4. Pon también una ficha sobre cada una de esas cartas. El objeto sigue en la mesa y queda **entregado**. En un turno pueden entregarse varios.

    Si el objeto lo desea otro alienígena, o nadie, no pasa nada.
  example_flying: volador
  example_not_flying: no volador
  example_alive: vivo
  example_big: grande
  example_sharp: afilado
  example_metal: metal
  example_clock: el reloj
  example_round_1: Un egipcio quiere aprender **volador** y gira el búho, la abeja y la mariposa.
  example_round_2: Los alienígenas muestran el símbolo. Luego, el rojo desea el elefante y escribe **vivo, grande, no volador**.
  example_round_3: Un egipcio marca el elefante y gana una ficha. Otro marca el caballo, un deseo del azul, y no gana nada.
  rules_end: |
    # El final
    La partida termina **en cuanto un alienígena tiene 3 objetos** (5 en la cara B). Ganan ese alienígena y el egipcio con más fichas. Los egipcios empatados tienen un minuto para repasar sus notas, y gana quien tenga más símbolos correctos. Si persiste el empate, comparten la victoria.

    ## Correcciones (opcional)
    Cada dos rondas, los alienígenas revisan los tableros de notas y borran las anotaciones erróneas. Esto facilita el juego. Con esta regla, los egipcios empatados comparten la victoria sin comparar sus notas.
  few_title: Contra el reloj
  rules_few: |
    # Preparación
    Un jugador es el **alienígena**, y los demás (uno o dos), **egipcios**. Prepara la partida y juega como en las dos páginas anteriores, con estos cambios:

    - Usa la **cara B** de la carta de misión. Las casillas **verdes** son los deseos del alienígena. Las rojas y las azules cuentan como vacías.
    - El alienígena coloca **9 fichas rojas** a modo de reloj y marca los objetos entregados con fichas **verdes**.

    # Una ronda
    1. **Paga una ficha roja** del reloj.
    2. Cada egipcio gira de 2 a 4 cartas y se le muestra un símbolo.
    3. El alienígena describe un deseo y los egipcios marcan su elección.
    4. Cada vez que al menos un egipcio marque una **casilla negra**, paga **otra** ficha roja.

    ## Con un egipcio
    Tienes **dos intentos**, uno tras otro. Si aciertas en el primero, no hay segundo. También puedes renunciar a él, por miedo a una casilla negra.

    ## Con dos egipcios
    Cada uno tiene un intento y ambos revelan a la vez. El alienígena premia cada acierto con una ficha **azul** o, si se agotan, con una roja sobrante.

    # El final
    La partida termina cuando se han entregado **8 objetos**, o cuando hay que pagar una ficha roja y **no queda ninguna**.
  example_few: |
    La primera ronda cuesta una ficha roja. El alienígena desea la daga y escribe **afilado, metal**. El único egipcio prueba con el hacha: casilla negra, así que se pierde otra ficha roja. Su segundo intento es la daga, que recibe una ficha verde.
  score_title: Dos jugadores comparten el resultado
  score_1: Entendimiento nulo
  score_2: Entendimiento escaso
  score_3: Casi logrado
  score_4: Entendimiento perfecto
  rules_three: |
    Cuenta los objetos entregados. **Con tres jugadores**, en cambio, gana el egipcio con más fichas.

  quick_title: Resumen de reglas
  quick_rules: |
    # Preparación
    - Hasta **3 alienígenas** frente a un máximo de **4 egipcios**.
    - Coloca **25 objetos**, en 5×5.
    - **Alienígenas:** pantalla, pizarra, fichas, un tablero de idioma y, en el soporte, una carta de misión, cuya **fila inferior** es la más cercana a ellos.
    - Cada alienígena elige un **color**. Si son dos, rojo y azul.
    - **Cada egipcio:** pantalla y tableros de notas y de elección, con el **borde azul** hacia los alienígenas.
    - Empieza el egipcio que hable más idiomas.

    # Las dos caras
    - **A, visita relámpago:** gira 1–5 cartas; se gana con 3 objetos.
    - **B, larga estancia:** gira 2–4 cartas; se gana con 5 objetos.

    # Siempre
    - **Nunca digas las palabras en voz alta.**
    - Tableros y carta de misión, tras las pantallas.
    - Una **raya sobre** un símbolo significa «no».

    # 1 · Los egipcios preguntan
    Cada egipcio, en sentido horario:

    1. **Gira cartas** con una palabra en común.
    2. Los alienígenas acuerdan la palabra y **muestran su símbolo** a todos.
    3. Todos lo **anotan** en secreto. Endereza las cartas.

    # 2 · Los alienígenas piden
    Rojo, azul y verde, en orden:

    1. **Describe un deseo** con cualquier símbolo, ya enseñado o no.
    2. Cada egipcio **marca una casilla** en secreto. Revelan a la vez.
    3. **Cualquier deseo pendiente de ese alienígena:** una ficha a cada uno que lo marcó y otra sobre la carta, que queda entregada y no se retira.
    4. **Otra casilla:** nada.

    # El final
    - En cuanto un alienígena tiene **3 objetos** (B: 5). Ese alienígena gana.
    - También gana el egipcio con **más fichas**.
    - **Empate:** un minuto para repasar notas; gana quien tenga más símbolos correctos. Si persiste, victoria compartida.

    # Opciones
    - **Primeras palabras:** antes de empezar, cada egipcio dice una palabra y todos ven su símbolo.
    - **Correcciones:** cada dos rondas, los alienígenas borran las notas erróneas. No hay desempate.

    # 2–3 jugadores
    - Un alienígena, **cara B, casillas verdes**. Las fichas verdes marcan las entregas.
    - **9 fichas rojas** son el reloj. Cada ronda cuesta una.
    - Marcar **casilla negra** cuesta otra, la marquen cuantos la marquen.
    - **Un egipcio:** dos intentos seguidos. El segundo es opcional y se pierde tras un acierto.
    - **Dos egipcios:** los aciertos dan fichas azules, y luego rojas sobrantes. Gana quien tenga más.
    - **Final:** 8 objetos, o hay que pagar una ficha roja y no quedan.
    - **Resultado para dos:** 0–3 entendimiento nulo, 4–5 escaso, 6–7 casi logrado, 8 perfecto.

  calibration_name: Calibración de la impresora
  calibration_print_long: |
    # Alinea los reversos
    1. Imprime esta hoja a **doble cara** y a **tamaño real** (100 %), volteando por el **borde largo**. Usa papel normal y la bandeja con la que imprimes las cartas.
  calibration_print_short: |
    # Alinea los reversos
    1. Imprime esta hoja a **doble cara** y a **tamaño real** (100 %), volteando por el **borde corto**. Usa papel normal y la bandeja con la que imprimes las cartas.
  calibration_read: |
    2. Ponla contra una ventana o una lámpara, con **esta cara hacia ti**.
    3. En cada una de las cuatro escalas se trasluce una línea recta. Lee dónde **cruza la línea inclinada**, con un decimal. Atención al signo menos.
    4. Ejecuta el comando de abajo con un nombre para tu impresora e introduce A, B, C y D.
  calibration_missed: |
    ## Si una línea queda fuera de su escala
    Tu impresora se desvía más de {range} mm. Vuelve a imprimir la hoja con una corrección aproximada, como explica la guía de impresión.
  calibration_back: Reverso. Lee la hoja por la otra cara.
