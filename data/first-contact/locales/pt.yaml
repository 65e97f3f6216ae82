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
  ox: "Boi"
  key: "Chave"
  ring: "Anel"
  pyramid: "Pirâmide"
  sarcophagus: "Sarcófago"
  bee: "Abelha"
  falcon: "Falcão"
  pharaoh: "Faraó"
  farmer: "Camponês"
  hippo: "Hipopótamo"
  lion: "Leão"
  shirt: "Camisa"
  gloves: "Luvas"
  horse: "Cavalo"
  giraffe: "Girafa"
  bowl: "Tigela"
  well: "Poço"
  house: "Casa de adobe"
  wall: "Muralha"
  scorpion: "Escorpião"
  pufferfish: "Baiacu"
  hammer: "Martelo"
  sundial: "Relógio de sol"
  butterfly: "Borboleta"
  duck: "Pato"
  chair: "Cadeira"
  boomerang: "Bumerangue"
  lightning: "Raio"
  desert: "Deserto"
  sphinx: "Esfinge"
  stone-tablet: "Tábua de pedra"
  obelisk: "Obelisco"
  cloud: "Nuvem"
  mouse: "Rato"
  cat: "Gato"
  reed-boat: "Barco de junco"
  river: "Rio"
  chariot: "Carro de guerra"
  grapes: "Uvas"
  temple: "Templo"
  vase: "Vaso"
  needle: "Agulha"
  saw: "Serrote"
  fortress: "Fortaleza"
  shield: "Escudo"
  lotus: "Lótus"
  leaves: "Folhas secas"
  flute: "Flauta"
  reed-pen: "Caneta de junco"
  oven: "Forno"
  oil-lamp: "Lamparina"
  fish: "Peixe"
  meat: "Carne"
  papyrus: "Planta de papiro"
  palm: "Palmeira"
  wheat: "Trigo"
  cucumber: "Pepino"
  mirror: "Espelho"
  pearl: "Pérola"
  queen: "Rainha"
  throne: "Trono"
  scribe: "Escriba"
  mummy: "Múmia"
  fire: "Fogo"
  torch: "Tocha"
  soldier: "Soldado"
  dancer: "Dançarina"
  honey: "Mel"
  rain: "Chuva"
  axe: "Machado"
  arrow: "Flecha"
  comet: "Cometa"
  whirlwind: "Redemoinho"
  watermelon: "Melancia"
  egg: "Ovo"
  cobra: "Naja"
  crocodile: "Crocodilo"
  crown: "Coroa"
  gold: "Ouro"
  scarab: "Escaravelho"
  worm: "Minhoca"
  spear: "Lança"
  sword: "Espada"
  dress: "Vestido"
  fan: "Leque"
  sun: "Sol"
  drum: "Tambor"
  necklace: "Colar"
  gem: "Pedra preciosa"
  armour: "Armadura"
  amulet: "Amuleto"
  rainbow: "Arco-íris"
  moon: "Lua"
  cloak: "Manto"
  belt: "Cinto"
  turtle: "Tartaruga"
  hedgehog: "Ouriço"
  leopard: "Leopardo"
  dog: "Cão"
  ladder: "Escada"
  rope: "Corda"
  perfume: "Perfume"
  drop: "Gota de água"
  map: "Mapa"
  basket: "Cesto"
  soup: "Sopa"
  wave: "Onda gigante"
  bow: "Arco"
  poison: "Veneno"
  owl: "Coruja"
  flamingo: "Flamingo"
  scales: "Balança"
  cauldron: "Caldeirão"
  dagger: "Punhal"
  mace: "Maça"
  log: "Tronco"
  rose: "Rosa"
  chain: "Corrente"
  sceptre: "Cetro"

strings:
  rules_name: "Regras"
  slug_front: "{components}  ·  folha {sheet} de {sheets}, frente  ·  corte por este lado  ·  semente {seed}"
  slug_back: "{components}  ·  folha {sheet} de {sheets}, verso"
  slug_blank: "Folha {sheet} de {sheets}, verso  ·  em branco, para manter os pares das páginas seguintes"
  cover_title: "Capa, conteúdo e montagem"
  cover_contents: "Neste kit"
  cover_steps: |
    # Impressão
    1. Escolha **tamanho real** (100%), nunca “ajustar à página”, e confira a régua abaixo.
  cover_duplex_long: "2. Imprima tudo em **frente e verso**, virando pela **borda longa**. Teste antes com uma folha de cartas e veja-a contra a luz."
  cover_duplex_short: "2. Imprima tudo em **frente e verso**, virando pela **borda curta**. Teste antes com uma folha de cartas e veja-a contra a luz."
  cover_manual_any: "2. Imprima **fronts.pdf** de um só lado. Recoloque as folhas e imprima **backs.pdf**. Teste antes com algumas folhas de papel comum."
  cover_fold_any: "2. Imprima de **um só lado**. Recorte cada frente junto com o seu verso, dobre no tracejado entre os dois e **cole**."
  cover_cards_any: "2. Cada página é uma face, e cada frente é seguida do seu verso. A **gráfica** faz a montagem e corta pela caixa de corte (TrimBox)."
  cover_ruler: "Esta régua deve medir 100 mm."
  cover_seed: "Semente {seed}"
  cover_seed_hint: "Mesma semente e mesmas opções, mesmo kit."
  quick_title: "Resumo das regras"
  calibration_name: "Calibração da impressora"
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
  calibration_read_for_studio: |
    2. Segure-a contra uma janela ou uma lâmpada, com **este lado voltado para você**.
    3. Uma linha reta transparece em cada uma das quatro escalas. Leia onde ela **cruza a linha inclinada**, com uma casa decimal. Atenção ao sinal de menos.
    4. Volte ao navegador e digite A, B, C e D.
  calibration_missed: |
    ## Se uma linha ficar fora da escala
    A sua impressora tem um desvio de mais de {range} mm. Imprima a folha de novo com uma correção aproximada, como explica o guia de impressão.
  calibration_back: "Verso. Leia a folha pelo outro lado."
  objects_name: "Cartas de objeto"
  tasks_name: "Cartas de missão"
  languages_name: "Quadros de idioma"
  notes_name: "Quadros de notas"
  choices_name: "Quadros de escolha"
  screens_name: "Biombos"
  writing_name: "Quadro de escrita"
  wish_board_name: "Quadro de desejo"
  stand_name: "Suporte"
  tokens_name: "Fichas de favor"
  box_name: "Caixa das cartas"
  note_pad_name: "Folhas de notas"
  choice_pad_name: "Folhas de escolha"
  deal_name: "Cenário"
  language_number: "Idioma {language.id}"
  negation_hint: "Um traço sobre um símbolo significa “não”."
  notes_title: "Quadro de notas"
  notes_front: "Frente"
  notes_back: "Verso {number}"
  notes_sorted: "A–Z"
  notes_unknown: "Símbolos desconhecidos"
  choices_title: "Quadro de escolha"
  choices_far: "Fileira distante, junto {team.alien:aos|às} {team.aliens}"
  choices_near: "Fileira próxima, do seu lado"
  writing_title: "Quadro de escrita"
  writing_bottom: "Esta borda para baixo"
  wish_board_title: "Quadro de desejo"
  stand_title: "Suporte"
  stand_cut: "Corte"
  stand_steps: "Corte as duas fendas. Dobre no tracejado, abra em V e encaixe a carta de missão nas fendas."
  egyptians: "{team.Humans}"
  aliens: "{team.Aliens}"
  cell_R: "Desejo do vermelho"
  cell_B: "Desejo do azul"
  cell_G: "Desejo do verde"
  cell_X: "Custa tempo com 2–3 jogadores"
  pad_name: "Nome"
  note_pad_title: "Notas"
  choice_pad_title: "Escolhas"
  choice_pad_hint: "Uma grade por palpite. Mantenha as setas voltadas para {team.alien:os|as} {team.aliens}."
  box_line: |
    2–7 jogadores
    a partir de 12 anos
  box_table_line: "Para {table.players} jogadores\na partir de 12 anos"
  box_count: "{count, plural, one {# carta} other {# cartas}}"
  box_glue: "Cole"
  box_steps: "Corte nas linhas contínuas. Vinque e dobre as tracejadas, cole a aba lateral e encaixe as duas tampas."
  layout_title: "A mesa"
  wishes_title: "Os desejos"
  deal_public: "Para todos"
  deal_secret: "Só para {team.aliens}"
  deal_other: "verso: {object.other}"
  deal_table: "{table.aliens, plural, one {# {team.alien}} other {# {team.aliens}}}  ·  {table.egyptians, plural, one {# {team.human}} other {# {team.humans}}}  ·  lado {table.side}  ·  semente {seed}"
  deal_layout_steps: "Disponha estas cartas como na figura e jogue normalmente. As letras pequenas indicam o outro lado de cada carta."
  deal_card_foot: "Esta borda do seu lado"
  deal_wishes_steps: |
    # Mantenha esta folha escondida
    A carta à esquerda foi feita para esta mesa. Recorte-a e ponha-a no suporte com a **borda marcada para baixo**. Ao contrário das outras cartas de missão, não deve ser girada.

    A figura acima mostra os mesmos desejos sobre os objetos, como vocês os veem dos seus lugares.
  screen_silence: |
    # Lembre-se
    Nunca diga as **palavras** em voz alta nem mostre os seus quadros.

    Um **traço sobre** um símbolo significa “não”.

    Copie os símbolos que não conhece na **fileira de baixo** do seu quadro de notas.
  screen_egyptian_turn: "# 1 · Perguntar\nCada {team.human}, em sentido horário:\n\n1. **Gire 1–5 cartas** com uma palavra em comum (2–4 no lado B).\n2. {team.alien:Os|As} {team.aliens} mostram o símbolo que acham que você quer.\n3. Todos **o anotam** em segredo. Endireite as cartas.\n\n# 2 · Escolher\nPara vermelho, azul e verde, nessa ordem:\n\n1. Leia os símbolos {team.alien:do|da} {team.alien}.\n2. **Marque uma casa** no seu quadro de escolha, com a borda azul voltada para {team.alien:os|as} {team.aliens}.\n3. Revelem juntos. Acertar um desejo pendente {team.alien:desse|dessa} {team.alien} vale uma **ficha**."
  screen_egyptian_end: "# Fim do jogo\n{team.alien:Um|Uma} {team.alien} tem **3 objetos** (5 no lado B). Vence {team.human:o|a} {team.human} com **mais fichas**.\n\n# 2–3 jogadores\nEntregue **8 objetos** antes que as 9 fichas vermelhas acabem."
  screen_alien_card: |
    # Carta de missão
    A **fileira de baixo** é a fileira de objetos mais próxima de vocês.

    As casas da sua cor são os seus **desejos**.

    Nunca diga as **palavras** em voz alta e nunca aponte.
  screen_alien_turn: "# 1 // Ensinar\nNa vez de cada {team.human}:\n\n1. {team.human:Ele|Ela} gira **1–5 cartas** (2–4 no lado B).\n2. Decidam em segredo qual é **a palavra** comum às cartas.\n3. Desenhem o **símbolo** dela e mostrem-no a todos.\n\n# 2 // Pedir\nVermelho, azul e verde, nessa ordem:\n\n1. Descreva **um desejo** com quaisquer símbolos. Um traço em cima significa “não”.\n2. Cada {team.human} marca uma casa, e todos revelam juntos.\n3. Por **qualquer** desejo seu pendente: uma ficha para cada um que o marcou e outra sobre a carta."
  screen_alien_end: "# Fim do jogo\n{team.alien:O primeiro|A primeira} {team.alien} com **3 objetos** (5 no lado B) vence de imediato.\n\n# 2–3 jogadores\nJogue com o **verde** no lado B. Pague uma ficha vermelha por rodada, e mais uma se marcarem uma casa preta."
  cover_line: "2–7 jogadores  ·  a partir de 12 anos  ·  imprima e jogue"
  cover_table_line: "Para {table.players} jogadores  ·  a partir de 12 anos  ·  imprima e jogue"
  contents_objects: "{count, plural, one {carta de objeto} other {cartas de objeto}}"
  contents_tasks: "{count, plural, one {carta de missão} other {cartas de missão}}"
  contents_languages: "{count, plural, one {quadro de idioma} other {quadros de idioma}}"
  contents_notes: "{count, plural, one {quadro de notas} other {quadros de notas}}"
  contents_choices: "{count, plural, one {quadro de escolha} other {quadros de escolha}}"
  contents_screens: "{count, plural, one {biombo} other {biombos}}"
  contents_writing: "{count, plural, one {quadro de escrita} other {quadros de escrita}}"
  contents_wish_board: "{count, plural, one {quadro de desejo} other {quadros de desejo}}"
  contents_stand: "{count, plural, one {suporte} other {suportes}}"
  contents_rules: "{count, plural, one {manual de regras} other {manuais de regras}}"
  contents_box: "{count, plural, one {caixa das cartas} other {caixas das cartas}}"
  contents_note_pad: "{count, plural, one {folha de notas} other {folhas de notas}}"
  contents_choice_pad: "{count, plural, one {folha de escolha} other {folhas de escolha}}"
  contents_tokens: "{count, plural, one {ficha de favor} other {fichas de favor}}"
  cover_extras: |
    ## Você também precisa de
    Tesoura ou guilhotina, e lápis e borracha para cada um. Se plastificar os quadros, use 5 marcadores apagáveis.
  cover_table_extras: "## Você também precisa de\nUma mesa de **{space.length} × {space.depth} cm**, tesoura, e lápis e borracha para cada um. Se plastificar os quadros, marcadores apagáveis."
  cover_cut_edges: "**Corte pela frente**, ao longo das bordas de cada peça."
  cover_glue_apart: "Uma peça grande demais para dobrar vem em **duas faces**. Cole-as costas com costas."
  cover_screens_single: "**Biombos:** vinque entre as pequenas marcas das bordas longas e dobre as abas para o lado não impresso."
  cover_cut_order: "**Corte pela frente**, de marca a marca. Um só corte separa as peças vizinhas. **Comece pelos cortes que não cruzam nenhuma peça.**"
  cover_screens_slotted: "**Biombos:** recorte as linhas grossas e encaixe duas abas em cada frente, em ângulo reto e com as figuras para fora. Abra bem as {team.alien:dos|das} {team.aliens}, quase em linha com a frente."
  cover_stand: "**Suporte:** corte as duas fendas e dobre em **ângulo reto**, como o canto de uma carta. A carta de missão encaixa nas duas fendas."
  cover_single_any: "2. Imprima de **um só lado**. Cada lado de objeto, idioma ou missão será uma peça separada, por isso haverá mais do que a lista indica."
  cover_assembly: |
    3. Para as regras, basta papel comum. Para o resto, use a **cartolina** mais grossa que a impressora aceitar, de 200 g/m² ou mais.

    # Montagem
    1. **Corte pela frente**, de marca a marca. Um só corte separa as peças vizinhas, e pequenas cruzes indicam os cantos.
    2. As **cartas** duram mais com protetores. As de objeto têm {card.width} × {card.height} mm.
    3. Os **quadros** já servem para lápis. Para marcadores apagáveis, plastifique os de notas, de escolha e de escrita.
    4. **Biombos:** vinque as duas linhas tracejadas e dobre as abas para o lado do texto.
    5. **Suporte:** corte as duas fendas, dobre no tracejado e abra em V. A carta de missão encaixa nas duas fendas.
    6. **Fichas:** corte a folha em tiras, e as tiras em quadrados.

    As **regras** vêm a seguir. Deixe o resumo na mesa.
  cover_credits: |
    **Kit não oficial.** First Contact foi criado por Damir Khousnatdinov e publicado pela Cosmodrome Games e pela HUCH! em 2019. Eles não têm participação neste kit, que não usa os seus textos nem as suas ilustrações. Se gostar, compre o jogo original.

    Feito com xenodeck {version} (licença MIT), com desenhos próprios. Outras imagens: Twemoji, de Twitter, Inc. e outros colaboradores, CC BY 4.0 (creativecommons.org/licenses/by/4.0), com contorno acrescentado. Fontes: Alegreya Sans, Cinzel, Chakra Petch e FiraGO, SIL Open Font License.
  many_players: "4–7 jogadores"
  few_players: "2–3 jogadores"
  all_players: "2–7 jogadores"
  setup_title: "Como jogar"
  rules_idea: |
    # A ideia
    Um disco voador pousou junto ao Nilo. A tripulação quer levar algumas coisas para casa, e {team.human:os|as} {team.humans} teriam prazer em ajudar, mas ninguém se entende.

    Então {team.human:os|as} {team.humans} apontam para as coisas e aprendem a escrita {team.alien:dos|das} {team.aliens}, símbolo a símbolo. Depois, {team.alien:os|as} {team.aliens} escrevem o que querem e torcem pelo melhor.

    # Dois vencedores
    {team.alien:O primeiro|A primeira} **{team.alien}** a receber 3 objetos desejados vence entre {team.alien:os|as} {team.aliens}. {team.human:O|A} **{team.human}** com mais fichas de favor nesse momento vence entre {team.human:os|as} {team.humans}.

    **Ninguém pode dizer em voz alta as palavras dos quadros.** Só valem cartas giradas e símbolos escritos.
  example_egyptians: "{team.human:Os|As} {team.humans} ficam aqui"
  example_aliens: "{team.alien:Os|As} {team.aliens} ficam aqui"
  example_setup: "**A carta de missão é um mapa da mesa** vista {team.alien:pelos|pelas} {team.aliens}: a fileira de baixo é a mais próxima {team.alien:deles|delas}. Aqui, o vermelho deseja o elefante, a lua, o mel e o punhal. Ninguém quer o que está nas casas vazias."
  rules_setup: "# Preparação\n1. Formem duas equipes e sentem-se frente a frente: até **3 {team.aliens}** e até **4 {team.humans}**. O ideal são 2 {team.aliens} e 2 ou 3 {team.humans}.\n2. Embaralhem as cartas de objeto e disponham **25 em uma grade de 5×5**, todas na vertical.\n3. {team.alien:Os|As} {team.aliens} usam {team.alien:juntos|juntas} o seu biombo, o quadro de escrita, as fichas e um **quadro de idioma** aleatório. Cada {team.alien:um|uma} escolhe uma cor; se forem {team.alien:dois|duas}, vermelho e azul.\n4. {team.alien:Eles|Elas} tiram uma **carta de missão** e a põem no suporte, atrás do biombo, com qualquer borda para cima. No **lado A**, a visita-relâmpago, vence-se com 3 objetos. No **lado B**, a longa estadia, com 5.\n5. Cada {team.human} recebe um **biombo**, um **quadro de notas** e um **quadro de escolha**, com a borda azul voltada para {team.alien:os|as} {team.aliens}. As frentes dos quadros de notas são iguais. Cada verso tem a sua ordem, para que o movimento da mão não revele nada.\n6. Começa {team.human:o|a} {team.human} que falar mais idiomas.\n\n## Primeiras palavras (opcional)\nAntes de começar, cada {team.human} diz uma palavra, e {team.alien:os|as} {team.aliens} mostram o símbolo dela a todos. Façam isso na primeira partida e sempre que houver só {team.human:dois|duas} {team.humans}."
  round_title: "Como jogar uma rodada"
  rules_round: "# 1 · {team.human:Os|As} {team.humans} perguntam\nEm sentido horário, cada {team.human} joga um turno:\n\n1. Pense em uma palavra do seu quadro de notas. **Gire de 1 a 5 cartas** (de 2 a 4 no lado B) que combinem com ela, deixando-as na horizontal.\n2. {team.alien:Os|As} {team.aliens} decidem em segredo qual palavra (só uma) você parece indicar. Desenham o símbolo dela no quadro de escrita e **mostram-no a todos**.\n3. Cada {team.human} **anota o símbolo** em segredo junto à palavra que acha que ele significa. Endireite as cartas.\n\n{team.alien:Os|As} {team.aliens} podem ter entendido mal, por isso esteja pronto para corrigir as suas notas. A fileira de baixo do quadro de notas é para os símbolos que ainda não identificou.\n\n# 2 · {team.alien:Os|As} {team.aliens} pedem\nVermelho, azul e verde jogam um turno cada, nessa ordem:\n\n1. Descreva **um dos seus desejos** com um ou mais símbolos, já ensinados ou não. Um **traço horizontal sobre** um símbolo significa “não”.\n2. Cada {team.human} **marca uma casa** em segredo no quadro de escolha. Todos revelam juntos.\n3. Dê uma **ficha** a cada {team.human} que marcou qualquer desejo seu pendente, mesmo que não seja o descrito.\n4. Ponha também uma ficha sobre cada uma dessas cartas. O objeto fica na mesa e está **entregue**. Pode haver várias entregas no mesmo turno.\n\nSe o objeto for desejo de {team.alien:outro|outra} {team.alien}, ou de ninguém, nada acontece."
  example_flying: "voador"
  example_not_flying: "não voador"
  example_alive: "vivo"
  example_big: "grande"
  example_sharp: "afiado"
  example_metal: "metal"
  example_clock: "o relógio"
  example_round_1: "{team.human:Um|Uma} {team.human} quer aprender a palavra **voador** e gira a coruja, a abelha e a borboleta."
  example_round_2: "{team.alien:Os|As} {team.aliens} mostram o símbolo. Depois, o vermelho deseja o elefante e escreve **vivo, grande, não voador**."
  example_round_3: "{team.human:Um|Uma} {team.human} marca o elefante e ganha uma ficha. {team.human:Outro|Outra} marca o cavalo, um desejo do azul, e não ganha nada."
  rules_end: "# Fim do jogo\nO jogo termina **assim que {team.alien:um|uma} {team.alien} tiver 3 objetos** (5 no lado B). Vencem {team.alien:esse|essa} {team.alien} e {team.human:o|a} {team.human} com mais fichas. {team.Humans} {team.human:empatados|empatadas} têm um minuto para rever as notas, e vence quem tiver mais símbolos corretos. Se o empate persistir, dividem a vitória.\n\n## Correções (opcional)\nA cada duas rodadas, {team.alien:os|as} {team.aliens} conferem os quadros de notas e apagam as anotações erradas. Isso facilita o jogo. Com esta regra, {team.humans} {team.human:empatados|empatadas} dividem a vitória sem comparar as notas."
  few_title: "Contra o relógio"
  rules_few: "# Preparação\nUm jogador é {team.alien:o|a} **{team.alien}**, e os demais (um ou dois) são **{team.humans}**. Preparem e joguem como nas duas páginas anteriores, com estas mudanças:\n\n- Usem o **lado B** da carta de missão. As casas **verdes** são os desejos {team.alien:do|da} {team.alien}. As vermelhas e as azuis contam como vazias.\n- {team.alien:O|A} {team.alien} dispõe **9 fichas vermelhas** como relógio e marca os objetos entregues com fichas **verdes**.\n\n# Uma rodada\n1. **Pague uma ficha vermelha** do relógio.\n2. Cada {team.human} gira de 2 a 4 cartas e vê um símbolo em resposta.\n3. {team.alien:O|A} {team.alien} descreve um desejo, e {team.human:os|as} {team.humans} marcam a sua escolha.\n4. Sempre que pelo menos {team.human:um|uma} {team.human} marcar uma **casa preta**, pague **mais uma** ficha vermelha.\n\n## Com {team.human:um|uma} {team.human}\nVocê tem **dois palpites**, um após o outro. Se acertar o primeiro, não há segundo. Também pode abrir mão dele, por receio de uma casa preta.\n\n## Com {team.human:dois|duas} {team.humans}\nCada {team.human:um|uma} tem um palpite, e {team.human:os dois revelam juntos|as duas revelam juntas}. {team.alien:O|A} {team.alien} recompensa cada acerto com uma ficha **azul** ou, se elas acabarem, com uma vermelha de reserva.\n\n# Fim do jogo\nO jogo termina quando **8 objetos** forem entregues, ou quando for preciso pagar uma ficha vermelha e **não restar nenhuma**."
  example_few: "A primeira rodada custa uma ficha vermelha. {team.alien:O|A} {team.alien} deseja o punhal e escreve **afiado, metal**. {team.human:O único|A única} {team.human} tenta o machado: casa preta, e lá se vai outra ficha vermelha. O segundo palpite é o punhal, que recebe uma ficha verde."
  score_title: "Com dois jogadores, o resultado é de ambos"
  score_1: "Nenhum entendimento"
  score_2: "Pouco entendimento"
  score_3: "Quase lá"
  score_4: "Entendimento perfeito"
  rules_three: "Contem os objetos entregues. Já **com três jogadores**, vence {team.human:o|a} {team.human} com mais fichas."
  rulebook_teams: |
    # Preparação
    1. Sentem-se frente a frente, **{team.aliens} + {team.humans}**: 2+2 com quatro jogadores, 2+3 com cinco, 3+3 com seis e 3+4 com sete.
  rulebook_table: |
    # Preparação
    1. Sentem-se frente a frente: **{table.aliens, plural, one {# {team.alien}} other {# {team.aliens}}}** de um lado e **{table.egyptians, plural, one {# {team.human}} other {# {team.humans}}}** do outro.
  rulebook_players: "{players, plural, one {# jogador} other {# jogadores}}"
  rulebook_objects: "2. Embaralhem as cartas de objeto e disponham **25 em uma grade de 5×5**, todas na vertical."
  rulebook_aliens: |
    3. {team.alien:Os|As} {team.aliens} põem um **quadro de idioma** aleatório atrás do biombo, e o de escrita ao lado. Cada {team.alien:um|uma} escolhe uma cor e pega **as fichas dela**; se forem {team.alien:dois|duas}, vermelho e azul. O vermelho começa, por isso os outros têm mais desejos.
    4. Põem uma **carta de missão** aleatória no suporte, atrás do biombo, com qualquer borda para cima e o lado combinado para si: no **lado A**, a visita-relâmpago, vence-se com 3 objetos; no **lado B**, a longa estadia, com 5.
  rulebook_alien: |
    3. {team.alien:O|A} {team.alien} põe um **quadro de idioma** aleatório e as fichas atrás de um biombo, e o quadro de escrita ao lado. **9 fichas vermelhas** são o relógio.
    4. Põe uma **carta de missão** aleatória no suporte, atrás do biombo, com qualquer borda para cima e o **lado B** para si. As casas **verdes** são desejos, e as **pretas** custam tempo. As outras contam como vazias.
  rulebook_humans: "5. {human_count, plural, =1 {{team.human:O|A} {team.human}} other {Cada {team.human}}} pega um **biombo**, encosta nele um **quadro de notas** e põe por cima um **quadro de escolha**. Use **qualquer lado** do quadro de notas, sem trocar. Cada verso tem as palavras em outra ordem, para que a mão não revele nada."
  rulebook_first_player: "6. Começa cada rodada {team.human:o|a} {team.human} que falar mais idiomas."
  rulebook_blank: "As casas pretas e as de uma cor que ninguém joga contam como vazias."
  rulebook_before: "Início opcional: **Primeiras palavras** (página 4)."
  rulebook_winners: |
    # Dois vencedores
    {team.alien:O primeiro|A primeira} **{team.alien}** a receber 3 objetos desejados (5 no lado B) vence entre {team.alien:os|as} {team.aliens}. {team.human:O|A} **{team.human}** com mais fichas de favor nesse momento vence entre {team.human:os|as} {team.humans}.
  rulebook_goal: |
    # O objetivo
    Entreguem {team.alien:ao|à} {team.alien} **8 objetos desejados** antes que o relógio se esgote. São no máximo nove rodadas.{human_count, plural, =1 {} other { Vence {team.human:o|a} {team.human} com mais fichas.}}
  rulebook_map: "**A carta de missão é um mapa da mesa,** como {team.alien:o|a} {team.alien} a vê: a fileira de baixo é a mais próxima. Cada casa verde indica um objeto desejado."
  rulebook_alien_seat: "{team.alien:O|A} {team.alien} fica aqui"
  rulebook_human_seat: "{team.human:O|A} {team.human} fica aqui"
  rulebook_black_cell: "Custa tempo"
  rulebook_ask: |
    # 1 · {team.human:Os|As} {team.humans} perguntam
    Em sentido horário, cada {team.human} joga um turno:

    1. Pense em uma palavra do seu quadro de notas. **Gire de 1 a 5 cartas** (de 2 a 4 no lado B) que combinem com ela, deixando-as na horizontal. Valem também as que têm ficha.
    2. Apontando no quadro de idioma, {team.alien:os|as} {team.aliens} decidem em segredo qual palavra combina melhor, mesmo que pouco. Desenham o símbolo no quadro de escrita e **mostram-no a todos**, com a borda marcada para baixo.
    3. Cada {team.human} **anota o símbolo** em segredo junto à palavra que acha que ele significa. Endireite as cartas.
  rulebook_notes: "Você pode ter sido mal entendido, por isso corrija as suas notas quando quiser. A fileira de baixo do quadro de notas é para os símbolos que ainda não identificou."
  rulebook_order: |
    # 2 · {team.alien:Os|As} {team.aliens} pedem
    Vermelho, azul e verde jogam um turno cada, nessa ordem. Um desejo está **pendente** até haver uma ficha na carta dele.
  rulebook_order_two: |
    # 2 · {team.alien:Os|As} {team.aliens} pedem
    Vermelho e azul jogam um turno cada, nessa ordem. Um desejo está **pendente** até haver uma ficha na carta dele.
  rulebook_wish: |
    1. Descreva no quadro de escrita **um dos seus desejos pendentes** com um ou mais símbolos, já ensinados ou não. Um **traço horizontal sobre** um símbolo significa “não”.
    2. Cada {team.human} **marca uma casa** em segredo no quadro de escolha. Todos revelam juntos.
    3. Dê uma **ficha da sua cor** a cada {team.human} que marcou qualquer desejo seu pendente, mesmo que não seja o descrito.
    4. Ponha outra sobre cada uma dessas cartas. O objeto fica na mesa e está **entregue**. Pode haver várias entregas no mesmo turno. Depois, apaguem as marcas.

    Se o objeto for desejo de {team.alien:outro|outra} {team.alien}, ou de ninguém, nada acontece. Após {team.alien:o último|a última} {team.alien}, começa outra rodada.
  rulebook_reveal: |
    ## Marcar e revelar
    O quadro de escolha é um mapa da mesa: mantenha a **borda azul** longe de você. Marque-o sobre o quadro de notas. Para revelar, tire só esse quadro e ponha-o **na frente do biombo**, que fica no lugar e esconde as suas notas.
  rulebook_view: "O exemplo mostra a visão {team.alien:dos|das} {team.aliens}; por isso a borda azul dos quadros de escolha fica embaixo."
  rulebook_clock: |
    # O relógio
    No início de **cada rodada**, paguem uma ficha vermelha do relógio. Revelar **casas pretas** custa **mais uma**: só uma, mas toda vez, mesmo que a casa se repita. Qualquer um pode perguntar quantas restam.
  rulebook_clock_ask: |
    # 1 · Perguntar
    {human_count, plural, =1 {{team.human:O|A} {team.human}} other {Cada {team.human}}} joga um turno:

    1. Pense em uma palavra do seu quadro de notas. **Gire de 2 a 4 cartas** que combinem com ela, deixando-as na horizontal. Valem também as que têm ficha.
    2. {team.alien:O|A} {team.alien} escolhe a palavra que combina melhor, mesmo que pouco, desenha o símbolo no quadro de escrita e **o mostra**, com a borda marcada para baixo.
    3. {human_count, plural, =1 {{team.human:O|A} {team.human}} other {Cada {team.human}}} **anota o símbolo** em segredo junto à palavra que acha que ele significa. Endireite as cartas.
  rulebook_clock_wish: |
    # 2 · Pedir
    Um desejo está **pendente** até haver uma ficha na carta dele.

    1. {team.alien:O|A} {team.alien} descreve no quadro de escrita **um desejo pendente** com um ou mais símbolos, já ensinados ou não. Um **traço horizontal sobre** um símbolo significa “não”.
    2. {human_count, plural, =1 {{team.human:O|A} {team.human}} other {Cada {team.human}}} **marca uma casa** em segredo no quadro de escolha e a revela.
    3. Qualquer desejo pendente é um **acerto**, mesmo que não seja o descrito. A carta recebe uma **ficha verde** e fica na mesa: o objeto está **entregue**. Depois, apaguem as marcas.
  rulebook_with_one: "## Com {team.human:um|uma} {team.human}"
  rulebook_one_human: "Você tem **dois palpites** seguidos para os mesmos símbolos. Se acertar o primeiro, não há segundo. Também pode abrir mão dele, por receio de uma casa preta. O resultado é comum."
  rulebook_with_two: "## Com {team.human:dois|duas} {team.humans}"
  rulebook_two_humans: "Cada {team.human:um|uma} tem um palpite, e revelam ao mesmo tempo. Quem acertar ganha uma **ficha azul**, mesmo que tenham marcado a mesma carta."
  rulebook_spare: "Se acabarem, usem vermelhas de reserva."
  rulebook_changes: |
    # Preparação
    Um jogador é {team.alien:o|a} **{team.alien}**, e os demais (um ou dois) são **{team.humans}**. Valem as páginas anteriores, com as mudanças desta. Os passos 3 e 4 da preparação ficam assim:
  rulebook_changed_round: |
    # Uma rodada
    {team.human:Os|As} {team.humans} giram **de 2 a 4 cartas**. Qualquer desejo pendente marcado é um **acerto**, e a carta dele recebe uma **ficha verde**.
  ending_title: "Fim do jogo e variantes"
  rulebook_end: |
    # Fim do jogo
    O jogo termina **assim que {team.alien:um|uma} {team.alien} tiver 3 objetos** (5 no lado B). Distribuam as fichas desse turno, mas não joguem o resto da rodada. Vencem {team.alien:esse|essa} {team.alien} e {team.human:o|a} {team.human} com **mais fichas**, somando todas as cores.
  rulebook_tie: "{team.Humans} {team.human:empatados|empatadas} têm um minuto para rever as notas, e vence quem tiver mais símbolos corretos. Se o empate persistir, dividem a vitória."
  rulebook_to_win: "Os objetos entregues que dão a vitória"
  rulebook_clock_end: |
    # Fim do jogo
    O jogo termina quando **8 objetos ou mais** forem entregues, ou quando for preciso pagar uma ficha vermelha e **não restar nenhuma**. Os acertos desse turno ainda contam. Contem os objetos entregues e leiam o resultado abaixo.
  rulebook_three: "**Com três jogadores,** vence {team.human:o|a} {team.human} com mais fichas. {team.alien:O|A} {team.alien} não tem rival e busca o melhor resultado: o maior número possível de objetos."
  rulebook_result: "O resultado"
  rulebook_talk: |
    # O que se pode dizer
    - **Nunca digam as palavras** dos quadros (salvo nas Primeiras palavras) nem deem dicas com a voz ou com gestos. Não comentem notas, palpites ou desejos.
    - Desenhem só símbolos do quadro de idioma e o traço do “não”.
    - Depois de revelar, digam só quais marcas {colour_count, plural, =1 {rendem ou custam} other {rendem}} uma ficha.
    - Sempre se pode falar das regras, do placar e de quem é a vez, e pedir para ver o quadro de escrita por mais tempo.
  rulebook_options: |
    ## Primeiras palavras (opcional)
    Antes de começar, {human_count, plural, =1 {{team.human:o|a} {team.human}} other {cada {team.human}}} diz uma palavra em voz alta, e o símbolo dela é mostrado a todos. É aconselhável na primeira partida e com até {team.human:dois|duas} {team.humans}.

    ## Correções (opcional)
    A cada duas rodadas, passem os quadros de notas ao outro lado da mesa, para que as anotações erradas sejam apagadas. Isso facilita o jogo.{human_count, plural, =1 {} other { Com esta regra, um empate é vitória dividida, sem comparar notas.}}
  rulebook_exact: |
    # Desejo exato (opcional)
    *Esta regra é nossa e não está no jogo publicado.* É para quem conhece o jogo e quer que escrever bem valha mais do que acertar por sorte.

    Antes de descrever um desejo, **marque-o em segredo** no **quadro de desejo**, como está na carta de missão. Neste turno, **só vale esse desejo**. Mostre o quadro só se alguém o acertar. Qualquer outro desejo é um erro e continua pendente; não diga que é um desejo.
  rulebook_exact_tables: "A regra serve para até cinco jogadores; com cinco, usem o lado A. Com seis ou sete, o vermelho vence vezes demais."
  rulebook_side: "Lado {side}"
  rulebook_cells: "Casas por carta de missão"
  rulebook_exact_counts: "Serve qualquer carta de missão; estas foram as melhores em simulações com os objetos padrão. Para imprimi-las:"
  rulebook_exact_kit: "**Este kit foi feito para a variante Desejo exato.** Joguem com ela: só vale o desejo descrito."
  rulebook_reminders_title: "Fácil de esquecer"
  rulebook_reminders: |
    - Um desejo está **pendente** até haver uma ficha na carta dele.
    - Cada {team.alien} distribui fichas de **uma cor**. Para {team.human:os|as} {team.humans}, todas valem o mesmo.
    - Para revelar, ponha só o quadro de escolha **na frente** do biombo.
    - Vale **qualquer lado** do quadro de notas.
    - **Nada de dicas** com a voz ou com gestos.
    - **Desejo exato,** variante nossa: marque antes o desejo em segredo. Só ele vale.
  screen_table_end: |
    # Fim do jogo
    Vence na hora {team.alien:o primeiro|a primeira} {team.alien} com **3 objetos** (5 no lado B), e também {team.human:o|a} {team.human} com **mais fichas**.
  screen_egyptian_turn_two: |
    # 1 · Perguntar
    Cada {team.human}, em sentido horário:

    1. **Gire 1–5 cartas** com uma palavra em comum (2–4 no lado B).
    2. {team.alien:Os|As} {team.aliens} mostram o símbolo que acham que você quer.
    3. Todos **o anotam** em segredo. Endireite as cartas.

    # 2 · Escolher
    Para vermelho e azul, nessa ordem:

    1. Leia os símbolos {team.alien:do|da} {team.alien}.
    2. **Marque uma casa** no seu quadro de escolha, com a borda azul voltada para {team.alien:os|as} {team.aliens}.
    3. Revelem juntos. Acertar um desejo pendente {team.alien:desse|dessa} {team.alien} vale uma **ficha**.
  screen_alien_turn_two: |
    # 1 // Ensinar
    Na vez de cada {team.human}:

    1. {team.human:Ele|Ela} gira **1–5 cartas** (2–4 no lado B).
    2. Decidam em segredo qual é **a palavra** comum às cartas.
    3. Desenhem o **símbolo** dela e mostrem-no a todos.

    # 2 // Pedir
    Vermelho e azul, nessa ordem:

    1. Descreva **um desejo** com quaisquer símbolos. Um traço em cima significa “não”.
    2. Cada {team.human} marca uma casa, e todos revelam juntos.
    3. Por **qualquer** desejo seu pendente: uma ficha para cada um que o marcou e outra sobre a carta.
  screen_open: "Um desejo está **pendente** se a carta não tem ficha."
  screen_exact: "**Desejo exato:** só vale o que foi marcado antes em segredo."
  screen_clock_turn: |
    # 1 · Perguntar
    Pague uma **ficha vermelha**. Depois, para cada {team.human}:

    1. Gire **2–4 cartas** com uma palavra em comum.
    2. {team.alien:O|A} {team.alien} mostra o **símbolo** dela.
    3. **Anote-o** em segredo. Endireite as cartas.

    # 2 · Pedir
    1. {team.alien:O|A} {team.alien} descreve **um desejo**.
    2. **Marque uma casa** e revele-a.
    3. Um desejo pendente recebe uma **ficha verde**. Uma **casa preta** custa uma vermelha.
  screen_clock_end: |
    # Fim do jogo
    **8 objetos** foram entregues, ou é preciso pagar uma ficha vermelha e **não resta nenhuma**.
  screen_one_human: "Após um erro, {team.human:o|a} {team.human} tem **mais um palpite**."
  screen_two_humans: "Cada acerto rende uma **ficha azul**. Vence {team.human:o|a} {team.human} que tiver mais."
  quick_rules: "# Preparação\n- Até **3 {team.aliens}** e até **4 {team.humans}**, frente a frente.\n- Disponha **25 objetos**, em 5×5.\n- **{team.Aliens}:** biombo, quadro de escrita, fichas, um quadro de idioma e uma carta de missão no suporte. A **fileira de baixo** é a mais próxima {team.alien:deles|delas}.\n- Cada {team.alien} escolhe uma **cor**. Se forem {team.alien:dois|duas}, vermelho e azul.\n- **Cada {team.human}:** biombo e quadros de notas e de escolha, com a **borda azul** para {team.alien:os|as} {team.aliens}.\n- Começa {team.human:o|a} {team.human} que falar mais idiomas.\n\n# Os dois lados\n- **A, visita-relâmpago:** gire 1–5 cartas; vence-se com 3 objetos.\n- **B, longa estadia:** gire 2–4 cartas; vence-se com 5 objetos.\n\n# Sempre\n- **Nunca diga as palavras em voz alta.**\n- Quadros e carta de missão ficam atrás dos biombos.\n- Um **traço sobre** um símbolo significa “não”.\n\n# 1 · {team.Humans} perguntam\nCada {team.human}, em sentido horário:\n\n1. **Gira cartas** com uma palavra em comum.\n2. {team.alien:Os|As} {team.aliens} decidem qual é a palavra e **mostram o símbolo** a todos.\n3. Todos o **anotam** em segredo. Endireite as cartas.\n\n# 2 · {team.Aliens} pedem\nVermelho, azul e verde, nessa ordem:\n\n1. **Descreve um desejo** com quaisquer símbolos, ensinados ou não.\n2. Cada {team.human} **marca uma casa** em segredo. Todos revelam juntos.\n3. **Qualquer desejo pendente {team.alien:desse|dessa} {team.alien}:** uma ficha para cada um que o marcou e outra sobre a carta, que está entregue e fica na mesa.\n4. **Outra casa:** nada.\n\n# Fim do jogo\n- Assim que {team.alien:um|uma} {team.alien} tiver **3 objetos** (B: 5). {team.alien:Ele|Ela} vence.\n- {team.human:O|A} {team.human} com **mais fichas** também vence.\n- **Empate:** um minuto para rever as notas; vence quem tiver mais símbolos corretos. Se persistir, dividem a vitória.\n\n# Opções\n- **Primeiras palavras:** antes de começar, cada {team.human} diz uma palavra, e todos veem o símbolo.\n- **Correções:** a cada duas rodadas, {team.alien:os|as} {team.aliens} apagam as notas erradas. Não há desempate.\n\n# 2–3 jogadores\n- {team.alien:Um|Uma} {team.alien}, **lado B, casas verdes**. Fichas verdes marcam as entregas.\n- **9 fichas vermelhas** são o relógio. Cada rodada custa uma.\n- Marcar uma **casa preta** custa mais uma, não importa quantos marquem.\n- **{team.human:Um|Uma} {team.human}:** dois palpites seguidos. O segundo é opcional e só vale se errar o primeiro.\n- **{team.human:Dois|Duas} {team.humans}:** acertos dão fichas azuis, depois vermelhas de reserva. Vence quem tiver mais.\n- **Fim:** 8 objetos, ou é preciso pagar uma ficha vermelha e não resta nenhuma.\n- **Resultado a dois:** 0–3 nenhum entendimento, 4–5 pouco, 6–7 quase lá, 8 perfeito."
  earth_credits: |
    **Kit não oficial.** First Contact foi criado por Damir Khousnatdinov e publicado pela Cosmodrome Games e pela HUCH! em 2019. Eles não têm participação neste kit, que não usa os seus textos nem as suas ilustrações. Se gostar, compre o jogo original.

    Feito com xenodeck {version} (licença MIT), com desenhos próprios. Outras imagens: Twemoji, de Twitter, Inc. e outros colaboradores, CC BY 4.0 (creativecommons.org/licenses/by/4.0), com contorno acrescentado. Fontes: Alegreya Sans, Rubik, Chakra Petch e FiraGO, SIL Open Font License.
  earth_idea: |
    # A ideia
    Um disco voador pousou nos arredores da cidade. A tripulação cruzou a galáxia atrás de lembranças, e {team.human:os|as} {team.humans} teriam prazer em ajudar, mas nenhum dicionário resolve.

    Então {team.human:os|as} {team.humans} apontam para as coisas e aprendem a escrita {team.alien:dos|das} {team.aliens}, símbolo a símbolo. Depois, {team.alien:os|as} {team.aliens} escrevem os seus desejos, e a Terra prende a respiração.

    # Dois vencedores
    {team.alien:O primeiro|A primeira} **{team.alien}** a receber 3 objetos desejados vence entre {team.alien:os|as} {team.aliens}. {team.human:O|A} **{team.human}** com mais fichas de favor nesse momento vence entre {team.human:os|as} {team.humans}.

    **Ninguém pode dizer em voz alta as palavras dos quadros.** Só valem cartas giradas e símbolos escritos.
  deck_example_setup: "**A carta de missão é um mapa da mesa** vista {team.alien:pelos|pelas} {team.aliens}: a fileira de baixo é a mais próxima {team.alien:deles|delas}. Aqui, o vermelho deseja estas cartas: *{example.wishes}*. Ninguém quer o que está nas casas vazias."
  deck_example_round_1: "{team.human:Um|Uma} {team.human} quer aprender a palavra **{example.word}** e gira: *{example.turned}*."
  deck_example_round_2: "{team.alien:Os|As} {team.aliens} mostram o símbolo. Depois, o vermelho deseja a carta *{example.wish}* e escreve **{example.clue}**."
  deck_example_round_3: "{team.human:Um|Uma} {team.human} marca a carta *{example.wish}* e ganha uma ficha. A carta *{example.miss}*, um desejo do azul, não vale nada."
  deck_example_not: "não {word}"
  deck_example_few: "A primeira rodada custa uma ficha vermelha. {team.alien:O|A} {team.alien} deseja a carta *{example.wish}* e escreve **{example.clue}**. {team.human:O único|A única} {team.human} tenta a carta *{example.miss}*: casa preta, e lá se vai outra ficha vermelha. O segundo palpite é a carta *{example.wish}*, que recebe uma ficha verde."
  named_example_two: "A primeira rodada custa uma ficha vermelha. {team.alien:O|A} {team.alien} deseja a carta *{example.wish}* e escreve **{example.clue}**. {team.human:Um|Uma} {team.human} marca *{example.miss}*: casa preta, e lá se vai outra vermelha. {team.human:O outro|A outra} marca *{example.wish}* e ganha uma azul; a carta recebe uma verde."
  unnamed_example_round_1: "{team.human:Um|Uma} {team.human} quer aprender uma palavra e gira três cartas que combinam com ela."
  unnamed_example_round_2: "{team.alien:Os|As} {team.aliens} mostram o símbolo. Depois, o vermelho descreve um desejo. O **traço em cima** significa “não”."
  unnamed_example_round_3: "{team.human:Um|Uma} {team.human} marca o desejo do vermelho e ganha uma ficha. {team.human:Outro|Outra} marca um desejo do azul e não ganha nada."
  unnamed_example_few: "A primeira rodada custa uma ficha vermelha. {team.alien:O|A} {team.alien} descreve um desejo com dois símbolos. {team.human:O único|A única} {team.human} tenta uma casa preta, e lá se vai outra ficha vermelha. O segundo palpite é uma casa verde, cuja carta recebe uma ficha verde."
  unnamed_example_two: "A primeira rodada custa uma ficha vermelha. {team.alien:O|A} {team.alien} descreve um desejo com dois símbolos. {team.human:Um|Uma} {team.human} marca uma casa preta, e lá se vai outra ficha vermelha. {team.human:O outro|A outra} marca um desejo e ganha uma ficha azul; a carta recebe uma verde."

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
