format: 1
credit: "Traduzido por um modelo de linguagem, sem revisão humana. (model-translated)"
pack:
  name: "First Contact"
words:
  alive: "vivo"
  big: "grande"
  food: "alimento"
  danger: "perigo"
  round: "redondo"
  solid: "sólido"
  liquid: "líquido"
  sharp: "afiado"
  human: "humano"
  plant: "planta"
  tool: "ferramenta"
  weapon: "arma"
  metal: "metal"
  beautiful: "bonito"
  clothing: "roupa"
  long: "comprido"
  lightweight: "leve"
  bright: "brilhante"
  flying: "voador"
  valuable: "valioso"
  warm: "quente"
  defence: "defesa"
  knowledge: "conhecimento"
  fast: "rápido"
  power: "poder"
objects:
  elephant: "Elefante"
  key: "Chave"
  pyramid: "Pirâmide"
  bee: "Abelha"
  pharaoh: "Faraó"
  onion: "Cebola"
  hippo: "Hipopótamo"
  shirt: "Camisa"
  horse: "Cavalo"
  bowl: "Tigela"
  sarcophagus: "Sarcófago"
  feather: "Pena"
  house: "Casa de adobe"
  scorpion: "Escorpião"
  hammer: "Martelo"
  butterfly: "Borboleta"
  chair: "Cadeira"
  lightning: "Raio"
  sphinx: "Esfinge"
  milk: "Leite"
  obelisk: "Obelisco"
  mouse: "Rato"
  reed-boat: "Barco de junco"
  ring: "Anel"
  chariot: "Carro de guerra"
  grapes: "Uvas"
  temple: "Templo"
  needle: "Agulha"
  fortress: "Fortaleza"
  lotus: "Lótus"
  well: "Poço"
  falcon: "Falcão"
  river: "Rio"
  helmet: "Capacete"
  desert: "Deserto"
  flute: "Flauta"
  oven: "Forno"
  fish: "Peixe"
  papyrus: "Planta de papiro"
  shield: "Escudo"
  wheat: "Trigo"
  mirror: "Espelho"
  queen: "Rainha"
  rock: "Rocha"
  scribe: "Escriba"
  fire: "Fogo"
  soldier: "Soldado"
  honey: "Mel"
  dancer: "Dançarina"
  axe: "Machado"
  farmer: "Camponês"
  comet: "Cometa"
  mummy: "Múmia"
  watermelon: "Melancia"
  cobra: "Naja"
  crown: "Coroa"
  scarab: "Escaravelho"
  spear: "Lança"
  ibis: "Íbis"
  gold: "Ouro"
  throne: "Trono"
  egg: "Ovo"
  dress: "Vestido"
  crocodile: "Crocodilo"
  sandals: "Sandálias"
  sun: "Sol"
  necklace: "Colar"
  donkey: "Burro"
  armour: "Armadura"
  rainbow: "Arco-íris"
  sword: "Espada"
  duck: "Pato"
  sickle: "Foice"
  moon: "Lua"
  fan: "Leque"
  ox: "Boi"
  cloak: "Manto"
  gem: "Pedra preciosa"
  oil-lamp: "Lamparina"
  giraffe: "Girafa"
  torch: "Tocha"
  turtle: "Tartaruga"
  harp: "Harpa"
  leopard: "Leopardo"
  sundial: "Relógio de sol"
  monkey: "Macaco"
  wine: "Vinho"
  ladder: "Escada"
  perfume: "Perfume"
  camel: "Camelo"
  map: "Mapa"
  lion: "Leão"
  stone-tablet: "Tábua de pedra"
  cat: "Gato"
  soup: "Sopa"
  bow: "Arco"
  rope: "Corda"
  owl: "Coruja"
  vase: "Vaso"
  dog: "Cão"
  scroll: "Pergaminho"
  hedgehog: "Ouriço"
  scales: "Balança"
  ram: "Carneiro"
  dagger: "Punhal"
  cucumber: "Pepino"
  star: "Estrela"
  meat: "Carne"
  boomerang: "Bumerangue"
  bread: "Pão"
  whirlwind: "Redemoinho"
  palm: "Palmeira"
  drum: "Tambor"
  log: "Tronco"
  baby: "Bebê"
  rain: "Chuva"
  saw: "Serrote"
  olives: "Azeitonas"
  basket: "Cesto"
  bone: "Osso"
strings:
  rules_name: Regras
  objects_name: Cartas de objeto
  tasks_name: Cartas de missão
  languages_name: Quadros de idioma
  notes_name: Quadros de notas
  choices_name: Quadros de escolha
  screens_name: Biombos
  writing_name: Quadro de escrita
  stand_name: Suporte
  tokens_name: Fichas de favor
  box_name: Caixa das cartas
  note_pad_name: Folhas de notas
  choice_pad_name: Folhas de escolha
  deal_name: Cenário

  slug_front: "{components}  ·  folha {sheet} de {sheets}, frente  ·  corte por este lado  ·  semente {seed}"
  slug_back: "{components}  ·  folha {sheet} de {sheets}, verso"
  slug_blank: "Folha {sheet} de {sheets}, verso  ·  em branco, para manter os pares das páginas seguintes"

  language_number: Idioma {language.id}
  negation_hint: Um traço sobre um símbolo significa “não”.
  notes_title: Quadro de notas
  notes_front: Frente
  notes_back: Verso {number}
  notes_sorted: A–Z
  notes_unknown: Símbolos desconhecidos
  choices_title: Quadro de escolha
  choices_far: Fila distante, junto aos alienígenas
  choices_near: Fila próxima, do seu lado
  writing_title: Quadro de escrita
  writing_bottom: Esta borda para baixo
  stand_title: Suporte
  stand_cut: Corte
  stand_steps: Corte as duas fendas. Dobre no tracejado, abra em V e encaixe a carta de missão nas fendas.
  egyptians: Egípcios
  aliens: Alienígenas
  cell_R: Desejo do vermelho
  cell_B: Desejo do azul
  cell_G: Desejo do verde
  cell_X: "Custa tempo com 2–3 jogadores"

  pad_name: Nome
  note_pad_title: Notas
  choice_pad_title: Escolhas
  choice_pad_hint: Um diagrama por palpite. Mantenha as setas voltadas para os alienígenas.
  box_line: "2–7 jogadores\na partir de 12 anos"
  box_glue: Cole
  box_steps: Corte nas linhas contínuas. Vinque e dobre as tracejadas, cole a aba lateral e encaixe as duas tampas.

  layout_title: A mesa
  wishes_title: Os desejos
  deal_public: Para todos
  deal_secret: Só para alienígenas
  deal_other: "verso: {object.other}"
  deal_table: "{table.aliens, plural, one {# alienígena} other {# alienígenas}}  ·  {table.egyptians, plural, one {# egípcio} other {# egípcios}}  ·  lado {table.side}  ·  semente {seed}"
  deal_layout_steps: |
    Disponha estas cartas como na figura e jogue normalmente. As letras pequenas indicam o outro lado de cada carta.
  deal_card_foot: Esta borda do seu lado
  deal_wishes_steps: |
    # Mantenha esta folha escondida
    A carta à esquerda foi feita para esta mesa. Recorte-a e ponha-a no suporte com a **borda marcada para baixo**. Ao contrário das outras cartas de missão, não deve ser girada.

    A figura acima mostra os mesmos desejos sobre os objetos, como vocês os veem dos seus lugares.

  screen_silence: |
    # Lembre-se
    Nunca diga as **palavras** em voz alta nem mostre os seus quadros.

    Um **traço sobre** um símbolo significa “não”.

    Copie os símbolos que não conhece na **fila de baixo** do seu quadro de notas.
  screen_egyptian_turn: |
    # 1 · Perguntar
    Cada egípcio, em sentido horário:

    1. **Gire 1–5 cartas** com uma palavra em comum (2–4 no lado B).
    2. Os alienígenas mostram o símbolo que acham que você quer.
    3. Todos **o anotam** em segredo. Endireite as cartas.

    # 2 · Escolher
    Para vermelho, azul e verde, por ordem:

    1. Leia os símbolos do alienígena.
    2. **Marque uma casa** no seu quadro de escolha, com a borda azul voltada para os alienígenas.
    3. Revelem juntos. Qualquer desejo pendente desse alienígena vale uma **ficha**.
  screen_egyptian_end: |
    # Fim do jogo
    Um alienígena tem **3 objetos** (5 no lado B). Vence o egípcio com **mais fichas**.

    # 2–3 jogadores
    Entregue **8 objetos** antes que as 9 fichas vermelhas acabem.
  screen_alien_card: |
    # Carta de missão
    A **fila de baixo** é a fila de objetos mais próxima de vocês.

    As casas da sua cor são os seus **desejos**.

    Nunca diga as **palavras** em voz alta e nunca aponte.
  screen_alien_turn: |
    # 1 // Ensinar
    Na vez de cada egípcio:

    1. Ele gira **1–5 cartas** (2–4 no lado B).
    2. Decidam em segredo qual é **a palavra** comum às cartas.
    3. Desenhem o **símbolo** dela e mostrem-no a todos.

    # 2 // Pedir
    Vermelho, azul e verde, por ordem:

    1. Descreva **um desejo** com quaisquer símbolos. Um traço em cima significa “não”.
    2. Cada egípcio marca uma casa, e todos revelam juntos.
    3. Por **qualquer** desejo seu pendente: uma ficha para cada um que o marcou e outra sobre a carta.
  screen_alien_end: |
    # Fim do jogo
    O primeiro alienígena com **3 objetos** (5 no lado B) vence de imediato.

    # 2–3 jogadores
    Jogue com o **verde** no lado B. Pague uma ficha vermelha por rodada, e mais uma se marcarem uma casa preta.

  cover_title: Capa, conteúdo e montagem
  cover_line: 2–7 jogadores  ·  a partir de 12 anos  ·  imprima e jogue
  cover_contents: Neste kit
  contents_objects: "{count, plural, one {Carta de objeto} other {Cartas de objeto}}"
  contents_tasks: "{count, plural, one {Carta de missão} other {Cartas de missão}}"
  contents_languages: "{count, plural, one {Quadro de idioma} other {Quadros de idioma}}"
  contents_notes: "{count, plural, one {Quadro de notas} other {Quadros de notas}}"
  contents_choices: "{count, plural, one {Quadro de escolha} other {Quadros de escolha}}"
  contents_screens: "{count, plural, one {Biombo} other {Biombos}}"
  contents_writing: "{count, plural, one {Quadro de escrita} other {Quadros de escrita}}"
  contents_stand: "{count, plural, one {Suporte} other {Suportes}}"
  contents_tokens: "{count, plural, one {Ficha de favor} other {Fichas de favor}}"
  cover_extras: |
    ## Também é preciso
    Tesoura ou guilhotina, e lápis e borracha para cada um. Se plastificar os quadros, use 5 marcadores apagáveis.
  cover_steps: |
    # Impressão
    1. Escolha **tamanho real** (100%), nunca “ajustar à página”, e confira a régua abaixo.
  cover_duplex_long: |
    2. Imprima tudo em **frente e verso**, virando pela **borda longa**. Teste antes com uma folha de cartas e veja-a contra a luz.
  cover_duplex_short: |
    2. Imprima tudo em **frente e verso**, virando pela **borda curta**. Teste antes com uma folha de cartas e veja-a contra a luz.
  cover_manual_any: |
    2. Imprima **fronts.pdf** de um só lado. Recoloque as folhas e imprima **backs.pdf**. Teste antes com algumas folhas de papel comum.
  cover_fold_any: |
    2. Imprima de **um só lado**. Recorte cada frente junto com o seu verso, dobre no tracejado entre os dois e **cole**.
  cover_single_any: |
    2. Imprima de **um só lado**. Cada lado de objeto, idioma ou missão será uma peça separada, por isso haverá mais do que a lista indica.
  cover_cards_any: |
    2. Cada página é uma face, e cada frente é seguida do seu verso. A **gráfica** faz a montagem e corta pela caixa de corte (TrimBox).
  cover_assembly: |
    3. Para as regras, basta papel comum. Para o resto, use a **cartolina** mais grossa que a impressora aceitar, de 200 g/m² ou mais.

    # Montagem
    1. **Corte pela frente**, de marca a marca. Um só corte separa as peças vizinhas, e pequenas cruzes indicam os cantos.
    2. Protetores conservam as **cartas**. As de objeto têm {card.width} × {card.height} mm.
    3. Os **quadros** já servem para lápis. Para marcadores apagáveis, plastifique os de notas, de escolha e de escrita.
    4. **Biombos:** vinque as duas linhas tracejadas e dobre as abas para o lado do texto.
    5. **Suporte:** corte as duas fendas, dobre no tracejado e abra em V. A carta de missão encaixa nas duas fendas.
    6. **Fichas:** corte a folha em tiras, e as tiras em quadrados.

    As **regras** vêm a seguir. Deixe o resumo na mesa.
  cover_ruler: Esta régua deve medir 100 mm.
  cover_seed: Semente {seed}
  cover_seed_hint: Mesma semente e mesmas opções, mesmo kit.
  cover_credits: |
    **Kit não oficial.** First Contact foi criado por Damir Khousnatdinov e publicado pela Cosmodrome Games e pela HUCH! em 2019. Eles não têm participação neste kit, que não usa os seus textos nem as suas ilustrações. Se gostar, compre o jogo original.

    Feito com xenodeck {version} (licença MIT), com desenhos próprios. Outras imagens: Twemoji, de Twitter, Inc. e outros colaboradores, CC BY 4.0 (creativecommons.org/licenses/by/4.0), com contorno acrescentado. Fontes: Alegreya Sans, Cinzel, Chakra Petch e FiraGO, SIL Open Font License.

  many_players: 4–7 jogadores
  few_players: 2–3 jogadores
  all_players: 2–7 jogadores
  setup_title: Como jogar
  rules_idea: |
    # A ideia
    Um disco voador pousou junto ao Nilo. A tripulação quer levar algumas coisas para casa, e os egípcios teriam prazer em ajudar, mas ninguém se entende.

    Então os egípcios apontam para as coisas e aprendem a escrita alienígena, símbolo a símbolo. Depois, os alienígenas escrevem o que querem e torcem pelo melhor.

    # Dois vencedores
    O primeiro **alienígena** a receber 3 objetos desejados vence entre os alienígenas. O **egípcio** com mais fichas de favor nesse momento vence entre os egípcios.

    **Ninguém pode dizer em voz alta as palavras dos quadros.** Só valem cartas giradas e símbolos escritos.
  example_egyptians: Os egípcios ficam aqui
  example_aliens: Os alienígenas ficam aqui
  example_setup: |
    **A carta de missão é um mapa da mesa** vista pelos alienígenas: a fila de baixo é a mais próxima deles. Aqui, o vermelho deseja o elefante, a lua, o mel e o punhal. Ninguém quer o que está nas casas vazias.
  rules_setup: |
    # Preparação
    1. Formem duas equipes e sentem-se frente a frente: até **3 alienígenas** e até **4 egípcios**. O ideal são 2 alienígenas e 2 ou 3 egípcios.
    2. Embaralhem as cartas de objeto e disponham **25 em um quadrado de 5×5**, todas na vertical.
    3. Os alienígenas usam juntos o seu biombo, o quadro de escrita, as fichas e um **quadro de idioma** aleatório. Cada um escolhe uma cor; se forem dois, vermelho e azul.
    4. Eles tiram uma **carta de missão** e a põem no suporte, atrás do biombo, com qualquer borda para cima. No **lado A**, a visita-relâmpago, vence-se com 3 objetos. No **lado B**, a longa estadia, com 5.
    5. Cada egípcio recebe um **biombo**, um **quadro de notas** e um **quadro de escolha**, com a borda azul voltada para os alienígenas. As frentes dos quadros de notas são iguais. Cada verso tem a sua ordem, para que o movimento da mão não revele nada.
    6. Começa o egípcio que falar mais idiomas.

    ## Primeiras palavras (opcional)
    Antes de começar, cada egípcio diz uma palavra, e os alienígenas mostram o símbolo dela a todos. Façam isso na primeira partida e sempre que houver só dois egípcios.
  round_title: Como jogar uma rodada
  rules_round: |
    # 1 · Os egípcios perguntam
    Em sentido horário, cada egípcio joga um turno:

    1. Pense em uma palavra do seu quadro de notas. **Gire de 1 a 5 cartas** (de 2 a 4 no lado B) que combinem com ela, deixando-as na horizontal.
    2. Os alienígenas decidem em segredo qual palavra (só uma) você parece indicar. Desenham o símbolo dela no quadro de escrita e **mostram-no a todos**.
    3. Cada egípcio **anota o símbolo** em segredo junto à palavra que acha que ele significa. Endireite as cartas.

    Os alienígenas podem ter entendido mal, por isso esteja pronto para corrigir as suas notas. A fila de baixo do quadro de notas é para os símbolos que ainda não identificou.

    # 2 · Os alienígenas pedem
    Um turno cada: vermelho, azul e depois verde:

    1. Descreva **um dos seus desejos** com um ou mais símbolos, já ensinados ou não. Um **traço horizontal sobre** um símbolo significa “não”.
    2. Cada egípcio **marca uma casa** em segredo no quadro de escolha. Todos revelam juntos.
    3. Dê uma **ficha** a cada egípcio que marcou qualquer desejo seu pendente, mesmo que não seja o descrito.
    4. Ponha também uma ficha sobre cada uma dessas cartas. O objeto fica na mesa e está **entregue**. Pode haver várias entregas no mesmo turno.

    Se o objeto for desejo de outro alienígena, ou de ninguém, nada acontece.
  example_flying: voador
  example_not_flying: não voador
  example_alive: vivo
  example_big: grande
  example_sharp: afiado
  example_metal: metal
  example_clock: o relógio
  example_round_1: Um egípcio quer aprender **voador** e gira a coruja, a abelha e a borboleta.
  example_round_2: Os alienígenas mostram o símbolo. Depois, o vermelho deseja o elefante e escreve **vivo, grande, não voador**.
  example_round_3: Um egípcio marca o elefante e ganha uma ficha. Outro marca o cavalo, um desejo do azul, e não ganha nada.
  rules_end: |
    # Fim do jogo
    O jogo termina **assim que um alienígena tiver 3 objetos** (5 no lado B). Vencem esse alienígena e o egípcio com mais fichas. Egípcios empatados têm um minuto para rever as notas, e vence quem tiver mais símbolos corretos. Se o empate persistir, dividem a vitória.

    ## Correções (opcional)
    A cada duas rodadas, os alienígenas conferem os quadros de notas e apagam as anotações erradas. Isso facilita o jogo. Com esta regra, egípcios empatados dividem a vitória sem comparar as notas.
  few_title: Contra o relógio
  rules_few: |
    # Preparação
    Um jogador é o **alienígena**, e os demais (um ou dois) são **egípcios**. Preparem e joguem como nas duas páginas anteriores, com estas mudanças:

    - Usem o **lado B** da carta de missão. As casas **verdes** são os desejos do alienígena. As vermelhas e as azuis contam como vazias.
    - O alienígena dispõe **9 fichas vermelhas** como relógio e marca os objetos entregues com fichas **verdes**.

    # Uma rodada
    1. **Pague uma ficha vermelha** do relógio.
    2. Cada egípcio gira de 2 a 4 cartas e vê um símbolo em resposta.
    3. O alienígena descreve um desejo, e os egípcios marcam a sua escolha.
    4. Sempre que pelo menos um egípcio marcar uma **casa preta**, pague **mais uma** ficha vermelha.

    ## Com um egípcio
    Você tem **dois palpites**, um após o outro. Se acertar o primeiro, não há segundo. Também pode abrir mão dele, por receio de uma casa preta.

    ## Com dois egípcios
    Cada um tem um palpite, e os dois revelam juntos. O alienígena recompensa cada acerto com uma ficha **azul** ou, se elas acabarem, com uma vermelha de reserva.

    # Fim do jogo
    O jogo termina quando **8 objetos** forem entregues, ou quando for preciso pagar uma ficha vermelha e **não restar nenhuma**.
  example_few: |
    A primeira rodada custa uma ficha vermelha. O alienígena deseja o punhal e escreve **afiado, metal**. O único egípcio tenta o machado: casa preta, e lá se vai outra ficha vermelha. O segundo palpite é o punhal, que recebe uma ficha verde.
  score_title: Com dois jogadores, o resultado é de ambos
  score_1: Nenhum entendimento
  score_2: Pouco entendimento
  score_3: Quase lá
  score_4: Entendimento perfeito
  rules_three: |
    Contem os objetos entregues. Já **com três jogadores**, vence o egípcio com mais fichas.

  quick_title: Resumo das regras
  quick_rules: |
    # Preparação
    - Até **3 alienígenas** de frente para até **4 egípcios**.
    - Disponha **25 objetos**, em 5×5.
    - **Alienígenas:** biombo, quadro de escrita, fichas, um quadro de idioma e uma carta de missão no suporte. A **fila de baixo** é a mais próxima deles.
    - Cada alienígena escolhe uma **cor**. Se forem dois, vermelho e azul.
    - **Cada egípcio:** biombo e quadros de notas e de escolha, com a **borda azul** para os alienígenas.
    - Começa o egípcio que falar mais idiomas.

    # Os dois lados
    - **A, visita-relâmpago:** gire 1–5 cartas; 3 objetos vencem.
    - **B, longa estadia:** gire 2–4 cartas; 5 objetos vencem.

    # Sempre
    - **Nunca diga as palavras em voz alta.**
    - Quadros e carta de missão ficam atrás dos biombos.
    - Um **traço sobre** um símbolo significa “não”.

    # 1 · Egípcios perguntam
    Cada egípcio, em sentido horário:

    1. **Gira cartas** com uma palavra em comum.
    2. Os alienígenas decidem qual é a palavra e **mostram o símbolo** a todos.
    3. Todos o **anotam** em segredo. Endireite as cartas.

    # 2 · Alienígenas pedem
    Vermelho, azul e verde, por ordem:

    1. **Descreve um desejo** com quaisquer símbolos, ensinados ou não.
    2. Cada egípcio **marca uma casa** em segredo. Revelam juntos.
    3. **Qualquer desejo pendente desse alienígena:** uma ficha para cada um que o marcou e outra sobre a carta, que está entregue e fica na mesa.
    4. **Outra casa:** nada.

    # Fim do jogo
    - Assim que um alienígena tiver **3 objetos** (B: 5). Ele vence.
    - O egípcio com **mais fichas** também vence.
    - **Empate:** um minuto para rever as notas; vence quem tiver mais símbolos corretos. Se persistir, dividem a vitória.

    # Opções
    - **Primeiras palavras:** antes de começar, cada egípcio diz uma palavra, e todos veem o símbolo.
    - **Correções:** a cada duas rodadas, os alienígenas apagam as notas erradas. Não há desempate.

    # 2–3 jogadores
    - Um alienígena, **lado B, casas verdes**. Fichas verdes marcam as entregas.
    - **9 fichas vermelhas** são o relógio. Cada rodada custa uma.
    - Marcar **casa preta** custa mais uma, não importa quantos marquem.
    - **Um egípcio:** dois palpites seguidos. O segundo é opcional, e só se errar o primeiro.
    - **Dois egípcios:** acertos dão fichas azuis, depois vermelhas de reserva. Vence quem tiver mais.
    - **Fim:** 8 objetos, ou é preciso pagar uma ficha vermelha e não resta nenhuma.
    - **Resultado a dois:** 0–3 nenhum entendimento, 4–5 pouco, 6–7 quase lá, 8 perfeito.

  calibration_name: Calibração da impressora
  calibration_print_long: |
    # Alinhe os versos
    1. Imprima esta folha em **frente e verso** e em **tamanho real** (100%), virando pela **borda longa**. Use papel comum e a mesma bandeja que usa para as cartas.
  calibration_print_short: |
    # Alinhe os versos
    1. Imprima esta folha em **frente e verso** e em **tamanho real** (100%), virando pela **borda curta**. Use papel comum e a mesma bandeja que usa para as cartas.
  calibration_read: |
    2. Segure-a contra uma janela ou uma lâmpada, com **este lado voltado para você**.
    3. Uma linha reta transparece em cada uma das quatro escalas. Leia onde ela **cruza a linha inclinada**, com uma casa decimal. Atenção ao sinal de menos.
    4. Execute o comando abaixo, com um nome para a sua impressora, e digite A, B, C e D.
  calibration_missed: |
    ## Se uma linha ficar fora da escala
    A sua impressora tem um desvio de mais de {range} mm. Imprima a folha de novo com uma correção aproximada, como explica o guia de impressão.
  calibration_back: Verso. Leia a folha pelo outro lado.
