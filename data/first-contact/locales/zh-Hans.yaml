format: 1
credit: "由语言模型翻译，未经人工校对。 (model-translated)"

pack:
  name: "第一次接触"

words:
  alive: "活的"
  big: "大"
  food: "食物"
  danger: "危险"
  round: "圆"
  solid: "坚硬"
  liquid: "液体"
  sharp: "尖锐"
  human: "人"
  plant: "植物"
  tool: "工具"
  weapon: "武器"
  metal: "金属"
  beautiful: "美丽"
  clothing: "衣物"
  long: "长"
  lightweight: "轻"
  bright: "明亮"
  flying: "会飞"
  valuable: "贵重"
  warm: "温暖"
  defence: "防御"
  knowledge: "知识"
  fast: "快"
  power: "力量"

readings:
  alive: "huo de"
  big: "da"
  food: "shi wu"
  danger: "wei xian"
  round: "yuan"
  solid: "jian ying"
  liquid: "ye ti"
  sharp: "jian rui"
  human: "ren"
  plant: "zhi wu"
  tool: "gong ju"
  weapon: "wu qi"
  metal: "jin shu"
  beautiful: "mei li"
  clothing: "yi wu"
  long: "chang"
  lightweight: "qing"
  bright: "ming liang"
  flying: "hui fei"
  valuable: "gui zhong"
  warm: "wen nuan"
  defence: "fang yu"
  knowledge: "zhi shi"
  fast: "kuai"
  power: "li liang"

objects:
  elephant: "大象"
  ox: "公牛"
  key: "钥匙"
  ring: "戒指"
  pyramid: "金字塔"
  sarcophagus: "石棺"
  bee: "蜜蜂"
  falcon: "猎鹰"
  pharaoh: "法老"
  farmer: "农夫"
  hippo: "河马"
  lion: "狮子"
  shirt: "上衣"
  gloves: "手套"
  horse: "马"
  giraffe: "长颈鹿"
  bowl: "碗"
  well: "水井"
  house: "泥砖房"
  wall: "城墙"
  scorpion: "蝎子"
  pufferfish: "河豚"
  hammer: "锤子"
  sundial: "日晷"
  butterfly: "蝴蝶"
  duck: "鸭子"
  chair: "椅子"
  boomerang: "回旋镖"
  lightning: "闪电"
  desert: "沙漠"
  sphinx: "狮身人面像"
  stone-tablet: "石碑"
  obelisk: "方尖碑"
  cloud: "云"
  mouse: "老鼠"
  cat: "猫"
  reed-boat: "芦苇船"
  river: "河流"
  chariot: "战车"
  grapes: "葡萄"
  temple: "神庙"
  vase: "花瓶"
  needle: "针"
  saw: "锯子"
  fortress: "堡垒"
  shield: "盾牌"
  lotus: "莲花"
  leaves: "落叶"
  flute: "笛子"
  reed-pen: "芦苇笔"
  oven: "烤炉"
  oil-lamp: "油灯"
  fish: "鱼"
  meat: "肉"
  papyrus: "纸莎草"
  palm: "棕榈树"
  wheat: "小麦"
  cucumber: "黄瓜"
  mirror: "镜子"
  pearl: "珍珠"
  queen: "女王"
  throne: "王座"
  scribe: "书吏"
  mummy: "木乃伊"
  fire: "火"
  torch: "火把"
  soldier: "士兵"
  dancer: "舞者"
  honey: "蜂蜜"
  rain: "雨"
  axe: "斧头"
  arrow: "箭"
  comet: "彗星"
  whirlwind: "旋风"
  watermelon: "西瓜"
  egg: "蛋"
  cobra: "眼镜蛇"
  crocodile: "鳄鱼"
  crown: "王冠"
  gold: "黄金"
  scarab: "圣甲虫"
  worm: "蚯蚓"
  spear: "长矛"
  sword: "剑"
  dress: "连衣裙"
  fan: "羽扇"
  sun: "太阳"
  drum: "鼓"
  necklace: "项链"
  gem: "宝石"
  armour: "盔甲"
  amulet: "护身符"
  rainbow: "彩虹"
  moon: "月亮"
  cloak: "斗篷"
  belt: "腰带"
  turtle: "乌龟"
  hedgehog: "刺猬"
  leopard: "豹"
  dog: "狗"
  ladder: "梯子"
  rope: "绳子"
  perfume: "香水"
  drop: "水滴"
  map: "地图"
  basket: "篮子"
  soup: "汤"
  wave: "巨浪"
  bow: "弓"
  poison: "毒药"
  owl: "猫头鹰"
  flamingo: "火烈鸟"
  scales: "天平"
  cauldron: "大锅"
  dagger: "匕首"
  mace: "锤矛"
  log: "原木"
  rose: "玫瑰"
  chain: "锁链"
  sceptre: "权杖"

strings:
  rules_name: "规则"
  slug_front: "{components}  ·  第{sheet}张，共{sheets}张，正面  ·  从此面裁切  ·  种子 {seed}"
  slug_back: "{components}  ·  第{sheet}张，共{sheets}张，背面"
  slug_blank: "第{sheet}张，共{sheets}张，背面  ·  此页留空，使后续页面正反对应"
  cover_title: "封面、配件与制作"
  cover_contents: "配件清单"
  cover_steps: |
    # 打印
    1. 选择**实际大小**（100%），切勿选“适合页面”，再核对下方标尺。
  cover_duplex_long: "2. 所有页面**双面打印**，选择**长边翻转**。先试印一张卡牌页，对光检查。"
  cover_duplex_short: "2. 所有页面**双面打印**，选择**短边翻转**。先试印一张卡牌页，对光检查。"
  cover_manual_any: "2. 单面打印**fronts.pdf**，再将整叠纸放回，打印**backs.pdf**。请先用几张普通纸试印。"
  cover_fold_any: "2. **单面打印**。将正面连同背面一起剪下，沿中间的虚线对折并**粘合**。"
  cover_cards_any: "2. 每页为一面，正面之后紧接其背面。交由**印刷店**拼版，并沿成品框裁切。"
  cover_ruler: "此标尺的长度须为100 mm。"
  cover_seed: "种子 {seed}"
  cover_seed_hint: "种子和选项相同，印出的套件就相同。"
  quick_title: "规则速查"
  calibration_name: "打印机校准"
  calibration_print_long: |
    # 对齐正反面
    1. 按**实际大小**（100%）**双面打印**本页，选择**长边翻转**。请用普通纸，并使用打印卡牌时所用的纸盒。
  calibration_print_short: |
    # 对齐正反面
    1. 按**实际大小**（100%）**双面打印**本页，选择**短边翻转**。请用普通纸，并使用打印卡牌时所用的纸盒。
  calibration_read: |
    2. 将纸对着窗户或灯光，**此面朝向自己**。
    3. 四个刻度尺上各会透出一条直线。读出它**与斜线相交处**的数值，精确到0.1。注意负号。
    4. 为打印机取个名称，用它运行下方的命令，然后输入A、B、C、D的值。
  calibration_read_for_studio: |
    2. 将纸对着窗户或灯光，**此面朝向自己**。
    3. 四个刻度尺上各会透出一条直线。读出它**与斜线相交处**的数值，精确到0.1。注意负号。
    4. 回到浏览器，输入A、B、C、D的值。
  calibration_missed: |
    ## 如果直线超出刻度尺
    说明打印机的偏差超过{range} mm。请按打印指南先粗略校正，再重新打印本页。
  calibration_back: "这是背面。请从另一面读数。"
  objects_name: "物品卡"
  tasks_name: "任务卡"
  languages_name: "语言板"
  notes_name: "笔记板"
  choices_name: "选择板"
  screens_name: "挡板"
  writing_name: "书写板"
  wish_board_name: "心愿板"
  stand_name: "卡架"
  tokens_name: "好感标记"
  box_name: "卡盒"
  note_pad_name: "笔记纸"
  choice_pad_name: "选择纸"
  deal_name: "剧本"
  language_number: "语言 {language.id}"
  negation_hint: "符号上方加横线表示“不”。"
  notes_title: "笔记板"
  notes_front: "正面"
  notes_back: "背面 {number}"
  notes_sorted: "拼音 A–Z"
  notes_unknown: "未知符号"
  choices_title: "选择板"
  choices_far: "最远一行，靠近{team.alien}"
  choices_near: "最近一行，靠近你"
  writing_title: "书写板"
  writing_bottom: "此边朝下"
  wish_board_title: "心愿板"
  stand_title: "卡架"
  stand_cut: "剪开"
  stand_steps: "剪开两道插槽，沿虚线对折后张成V形，将任务卡插入槽中。"
  egyptians: "{team.humans}"
  aliens: "{team.aliens}"
  cell_R: "红方的心愿"
  cell_B: "蓝方的心愿"
  cell_G: "绿方的心愿"
  cell_X: "2～3人时消耗时间"
  pad_name: "姓名"
  note_pad_title: "笔记"
  choice_pad_title: "选择"
  choice_pad_hint: "每次猜测用一个方格图，箭头朝向{team.alien}。"
  box_line: |
    2～7人
    12岁及以上
  box_table_line: "{table.players}人\n12岁及以上"
  box_count: "{count, plural, other {#张卡牌}}"
  box_glue: "涂胶处"
  box_steps: "沿实线剪下，沿虚线压痕并折叠，粘好侧边，再插入两端盒盖。"
  layout_title: "桌面布局"
  wishes_title: "心愿"
  deal_public: "所有人可看"
  deal_secret: "仅限{team.alien}"
  deal_other: "背面：{object.other}"
  deal_table: "{table.aliens, plural, other {#名{team.alien}}}  ·  {table.egyptians, plural, other {#名{team.human}}}  ·  {table.side}面  ·  种子 {seed}"
  deal_layout_steps: "按图摆好这些卡牌，然后照常游戏。小字注明了每张卡另一面的物品。"
  deal_card_foot: "此边靠近你"
  deal_wishes_steps: |
    # 此页请保密
    左侧的卡专用于本布局。将它剪下，**有标注的一边朝下**插入卡架。与其他任务卡不同，这张卡不可转向。

    上图按你们座位的视角，在物品上标出了同样的心愿。
  screen_silence: |
    # 切记
    绝不能说出**词语**，并要藏好自己的板。

    符号**上方加横线**表示“不”。

    把不认识的符号抄在笔记板的**最下一行**。
  screen_egyptian_turn: |
    # 1 · 提问
    {team.human}按顺时针依次进行：

    1. **横置1～5张**符合同一词语的卡（B面为2～4张）。
    2. {team.alien}推测你的意思，展示相应符号。
    3. 各自秘密**记下符号**，再将卡转回。

    # 2 · 选择
    按红、蓝、绿的顺序：

    1. 解读该{team.alien}的符号。
    2. 在选择板上**勾选一格**，蓝边朝向{team.alien}。
    3. 同时亮出。选中该{team.alien}任一未送达的心愿，即得1枚**标记**。
  screen_egyptian_end: |
    # 游戏结束
    一名{team.alien}得到**3件物品**（B面为5件）时结束。**标记最多**的{team.human}获胜。

    # 2～3人
    在9枚红色标记耗尽前，送达**8件物品**。
  screen_alien_card: |
    # 任务卡
    卡上**最下一行**对应离你们最近的一行物品。

    你的颜色所在的格子就是你的**心愿**。

    绝不能说出**词语**，也不能用手去指。
  screen_alien_turn: |
    # 1 // 教学
    依次回应每名{team.human}：

    1. 对方横置**1～5张卡**（B面为2～4张）。
    2. 秘密商定这些卡共有的**一个词语**。
    3. 画出它的**符号**，展示给所有人。

    # 2 // 许愿
    按红、蓝、绿的顺序：

    1. 用任意符号描述**一个心愿**。上方加横线表示“不”。
    2. {team.human}各勾选一格，同时亮出。
    3. 你的**任一**未送达心愿被选中：选中者各得1枚标记，该卡上也放1枚。
  screen_alien_end: |
    # 游戏结束
    最先得到**3件物品**（B面为5件）的{team.alien}立即获胜。

    # 2～3人
    使用B面，担任**绿方**。每轮支付1枚红色标记；若黑格被勾选，再付1枚。
  cover_line: "2～7人  ·  12岁及以上  ·  打印即玩"
  cover_table_line: "{table.players}人  ·  12岁及以上  ·  打印即玩"
  contents_objects: "{count, plural, other {张物品卡}}"
  contents_tasks: "{count, plural, other {张任务卡}}"
  contents_languages: "{count, plural, other {块语言板}}"
  contents_notes: "{count, plural, other {块笔记板}}"
  contents_choices: "{count, plural, other {块选择板}}"
  contents_screens: "{count, plural, other {块挡板}}"
  contents_writing: "{count, plural, other {块书写板}}"
  contents_wish_board: "{count, plural, other {块心愿板}}"
  contents_stand: "{count, plural, other {个卡架}}"
  contents_rules: "{count, plural, other {份规则}}"
  contents_box: "{count, plural, other {个卡盒}}"
  contents_note_pad: "{count, plural, other {张笔记纸}}"
  contents_choice_pad: "{count, plural, other {张选择纸}}"
  contents_tokens: "{count, plural, other {枚好感标记}}"
  cover_extras: |
    ## 还需准备
    剪刀或裁纸刀，以及每人一支铅笔、一块橡皮。若将板塑封，则改用5支白板笔。
  cover_table_extras: "## 还需准备\n一张**{space.length} × {space.depth}厘米**的桌子、剪刀，以及每人一支铅笔、一块橡皮。若将板塑封，则改用白板笔。"
  cover_cut_edges: "**从正面裁切**，沿每个配件的边缘剪下。"
  cover_glue_apart: "太大而无法对折的配件会分成**两面**打印，请背对背粘合。"
  cover_screens_single: "**挡板**：沿长边上小标记之间的连线压痕，将两翼折向未印刷的一面。"
  cover_cut_order: "**从正面裁切**，对准两端的裁切线。相邻配件共用一条切线。**先切不穿过任何配件的线**。"
  cover_screens_slotted: "**挡板**：剪去粗线，图案朝外，在每块正面板上垂直插入两片侧翼。{team.aliens}的两翼要张开，几乎与正面板成一直线。"
  cover_stand: "**卡架**：剪开两道插槽，折成**直角**，与卡牌的角相同。任务卡同时插入两槽。"
  cover_single_any: "2. **单面打印**。物品卡、语言板和任务卡的每一面都单独成件，因此数量会多于清单所列。"
  cover_assembly: |
    3. 规则用普通纸即可。其余请用打印机支持的最厚**卡纸**，至少200 g/m²。

    # 制作
    1. **从正面裁切**，对准两端的裁切线。相邻配件共用一条切线，小十字标出四角。
    2. **卡牌**装入牌套更耐用。物品卡尺寸为{card.width} × {card.height} mm。
    3. **各种板**可直接用铅笔书写。若用白板笔，请塑封笔记板、选择板和书写板。
    4. **挡板**：沿两条虚线压痕，将两翼折向印有说明的一面。
    5. **卡架**：剪开两道插槽，沿虚线对折后张成V形。任务卡同时插入两槽。
    6. **标记**：先将整页裁成长条，再裁成方块。

    下一页起是**规则**。请将规则速查放在桌上备用。
  cover_credits: |
    **非官方套件**。First Contact由Damir Khousnatdinov设计，Cosmodrome Games和HUCH!于2019年出版。他们未参与本套件的制作，本套件也未使用其任何文字或美术。如果喜欢，请购买正版游戏。

    使用xenodeck {version}（MIT许可证）及其自带插图制作。其他图片：Twemoji，作者为Twitter, Inc.及其他贡献者，CC BY 4.0（creativecommons.org/licenses/by/4.0），已添加描边。字体：Alegreya Sans、Cinzel、Chakra Petch、Noto Sans CJK和FiraGO，SIL Open Font License。
  many_players: "4～7人"
  few_players: "2～3人"
  all_players: "2～7人"
  setup_title: "游戏玩法"
  rules_idea: |
    # 游戏简介
    一架飞碟降落在尼罗河畔。船员们想带些东西回家，{team.human}也乐意相赠，可双方谁也听不懂谁。

    于是，{team.human}指着各种东西，一个符号一个符号地学习{team.alien}的文字。{team.alien}再写下自己想要什么，但愿对方能看懂。

    # 两位赢家
    最先收到3件心愿物品的**{team.alien}**，是{team.alien}中的赢家。此时好感标记最多的**{team.human}**，是{team.human}中的赢家。

    **任何人都不得说出板上的词语**。只能靠横置的卡牌和写下的符号传达意思。
  example_egyptians: "{team.human}坐这边"
  example_aliens: "{team.alien}坐这边"
  example_setup: "**任务卡就是桌面的地图**，以{team.alien}的视角为准：最下一行对应离他们最近的一行。本例中，红方的心愿是大象、月亮、蜂蜜和匕首。空白格对应的物品没有人想要。"
  rules_setup: |
    # 游戏准备
    1. 分成两队，相对而坐：最多**3名{team.alien}**和**4名{team.human}**。2名{team.alien}配2或3名{team.human}最佳。
    2. 洗混物品卡，取**25张摆成5×5的方阵**，全部竖放。
    3. {team.alien}共用己方挡板、书写板、标记和随机一块**语言板**。每人选一种颜色；只有两名{team.alien}时，使用红色和蓝色。
    4. {team.alien}抽一张**任务卡**，插在挡板后的卡架上，哪一边朝上均可。**A面**为“短暂来访”，得到3件物品即获胜；**B面**为“长期停留”，需要5件。
    5. 每名{team.human}拿取**挡板**、**笔记板**和**选择板**各一块，选择板的蓝边朝向{team.alien}。笔记板的正面都一样，背面的词序则各不相同，以免手的动作泄露信息。
    6. 会说的语言最多的{team.human}先开始。

    ## 入门词语（可选）
    游戏开始前，每名{team.human}指定一个词语，{team.alien}向所有人展示它的符号。首次游戏或只有两名{team.human}时，请采用此规则。
  round_title: "每轮流程"
  rules_round: |
    # 1 · {team.human}提问
    按顺时针顺序，每名{team.human}进行一个回合：

    1. 想好笔记板上的一个词语，**横置1～5张**都符合该词的卡（B面为2～4张）。
    2. {team.alien}秘密商定你最可能指的是哪一个词语，在书写板上画出它的符号，并**展示给所有人**。
    3. 每名{team.human}在自己认为对应的词语旁秘密**记下符号**。然后将卡转回。

    {team.alien}可能误解你的意思，所以要随时准备修改笔记。笔记板的最下一行用来记录暂时无法确定的符号。

    # 2 · {team.alien}许愿
    按红、蓝、绿的顺序，各进行一个回合：

    1. 用一个或多个符号描述**你的一个心愿**，没教过的符号也可以用。符号**上方加横线**表示“不”。
    2. 每名{team.human}在选择板上秘密**勾选一格**，然后同时亮出。
    3. 凡选中你任一未送达心愿的{team.human}，各得1枚**标记**，即使选中的不是你描述的那个。
    4. 在每张这样的卡上也放1枚标记。该卡留在桌上，视为**已送达**。一个回合可以送达多件物品。

    若选中其他{team.alien}的心愿，或没人想要的物品，则没有效果。
  example_flying: "会飞"
  example_not_flying: "不会飞"
  example_alive: "活的"
  example_big: "大"
  example_sharp: "尖锐"
  example_metal: "金属"
  example_clock: "剩余时间"
  example_round_1: "一名{team.human}想学“**会飞**”，于是横置了猫头鹰、蜜蜂和蝴蝶。"
  example_round_2: "{team.alien}展示了对应的符号。稍后，红方想要大象，便写下“**活的、大、不会飞**”。"
  example_round_3: "一名{team.human}选大象，得1枚标记。另一名选马，那是蓝方的心愿，没有奖励。"
  rules_end: |
    # 游戏结束
    **一旦有{team.alien}得到3件物品**（B面为5件），游戏立即结束。该{team.alien}和标记最多的{team.human}获胜。若{team.human}平局，平局者有一分钟整理笔记，正确符号较多者获胜。若仍然相同，则共同获胜。

    ## 纠错（可选）
    每两轮结束后，{team.alien}查看笔记板，擦去所有错误的记录。这会降低游戏难度。采用此规则时，平局的{team.human}不比较笔记，直接共同获胜。
  few_title: "与时间赛跑"
  rules_few: |
    # 游戏准备
    一名玩家扮演**{team.alien}**，其余一至两人扮演**{team.human}**。准备和玩法同前两页，但有以下变化：

    - 使用任务卡的**B面**。**绿格**是{team.alien}的心愿，红格和蓝格视为空白。
    - {team.alien}摆出**9枚红色标记**表示剩余时间，并用**绿色**标记标示已送达的物品。

    # 每轮流程
    1. 从剩余时间中**支付1枚红色标记**。
    2. 每名{team.human}横置2～4张卡，{team.alien}向其展示一个符号。
    3. {team.alien}描述一个心愿，{team.human}勾选自己的答案。
    4. 每当有至少一名{team.human}勾选**黑格**，就**再支付1枚**红色标记。

    ## 只有一名{team.human}时
    你可以先后**猜两次**。若第一次猜中，就不再猜第二次。如果担心选到黑格，也可以放弃第二次。

    ## 有两名{team.human}时
    每人猜一次，同时亮出。{team.alien}奖励猜中者1枚**蓝色**标记；蓝色用完后，改用备用的红色标记。

    # 游戏结束
    送达**8件物品**，或需要支付红色标记却**一枚不剩**时，游戏结束。
  example_few: "第一轮先支付1枚红色标记。{team.alien}想要匕首，写下“**尖锐、金属**”。唯一的{team.human}先猜斧头：是黑格，于是失去第2枚红色标记。第二次猜中了匕首，在其上放1枚绿色标记。"
  score_title: "两人游戏共享成绩"
  score_1: "完全不懂"
  score_2: "一知半解"
  score_3: "只差一点"
  score_4: "心有灵犀"
  rules_three: "清点已送达的物品。**三人游戏**则改为标记较多的{team.human}获胜。"
  rulebook_teams: |
    # 游戏准备
    1. 按**{team.alien}＋{team.human}**分队，相对而坐：4人为2＋2，5人为2＋3，6人为3＋3，7人为3＋4。
  rulebook_table: |
    # 游戏准备
    1. 相对而坐：一边是**{table.aliens, plural, other {#名{team.alien}}}**，另一边是**{table.egyptians, plural, other {#名{team.human}}}**。
  rulebook_players: "{players, plural, other {#人}}"
  rulebook_objects: "2. 洗混物品卡，取**25张摆成5×5的方阵**，全部竖放。"
  rulebook_aliens: |
    3. {team.alien}把随机一块**语言板**放在挡板后，书写板放在旁边。每人任选一种颜色，拿取**该颜色的标记**；两人时用红色和蓝色。红方先行动，所以靠后的颜色心愿更多。
    4. 随机取一张**任务卡**插在挡板后的卡架上，哪一边朝上均可，商定的一面朝向自己：**A面**为“短暂来访”，得到3件物品即获胜；**B面**为“长期停留”，需要5件。
  rulebook_alien: |
    3. {team.alien}把随机一块**语言板**和标记放在挡板后，书写板放在旁边。**9枚红色标记**表示剩余时间。
    4. 随机取一张**任务卡**插在挡板后的卡架上，哪一边朝上均可，**B面**朝向自己。**绿格**是心愿，**黑格**会消耗时间，其余均视为空白。
  rulebook_humans: "5. {human_count, plural, =1 {{team.human}} other {每名{team.human}}}拿一块**挡板**，把**笔记板**紧贴挡板放好，再叠上**选择板**。笔记板可用**任意一面**，中途不换。背面的词序各不相同，以免手的动作泄露信息。"
  rulebook_first_player: "6. 每轮都由会说的语言最多的{team.human}先开始。"
  rulebook_blank: "黑格和无人使用的颜色的格子都视为空白。"
  rulebook_before: "可以先进行**入门词语**（第4页）。"
  rulebook_winners: |
    # 两位赢家
    最先收到3件心愿物品（B面为5件）的**{team.alien}**，是{team.alien}中的赢家。此时好感标记最多的**{team.human}**，是{team.human}中的赢家。
  rulebook_goal: |
    # 目标
    在时间耗尽前为{team.alien}送达**8件心愿物品**。最多进行九轮。{human_count, plural, =1 {} other {得到标记较多的{team.human}获胜。}}
  rulebook_map: "**任务卡就是{team.alien}眼中的桌面地图**：最下一行离{team.alien}最近。每个绿格对应一件心愿物品。"
  rulebook_alien_seat: "{team.alien}坐这边"
  rulebook_human_seat: "{team.human}坐这边"
  rulebook_black_cell: "消耗时间"
  rulebook_ask: |
    # 1 · {team.human}提问
    按顺时针顺序，每名{team.human}进行一个回合：

    1. 想好笔记板上的一个词语，**横置1～5张**都符合该词的卡（B面为2～4张）。有标记的卡也可以横置。
    2. {team.alien}悄悄指点语言板，商定最接近的一个词语（即使都不贴切），在书写板上画出它的符号，标示的一边朝下，**展示给所有人**。
    3. 每名{team.human}在自己认为对应的词语旁秘密**记下符号**。然后将卡转回。
  rulebook_notes: "你的意思可能被误解，所以可以随时修改笔记。笔记板的最下一行用来记录暂时无法确定的符号。"
  rulebook_order: |
    # 2 · {team.alien}许愿
    按红、蓝、绿的顺序，各进行一个回合。卡上还没有标记的心愿，就是**未送达**的心愿。
  rulebook_order_two: |
    # 2 · {team.alien}许愿
    按红、蓝的顺序，各进行一个回合。卡上还没有标记的心愿，就是**未送达**的心愿。
  rulebook_wish: |
    1. 在书写板上用一个或多个符号描述**你的一个未送达心愿**，没教过的符号也可以用。符号**上方加横线**表示“不”。
    2. 每名{team.human}在选择板上秘密**勾选一格**，然后同时亮出。
    3. 凡选中你任一未送达心愿的{team.human}，各得1枚**你的颜色的标记**，即使选中的不是你描述的那个。
    4. 在每张这样的卡上也放1枚。该卡留在桌上，视为**已送达**。一个回合可以送达多件物品。然后擦去勾选。

    若选中其他{team.alien}的心愿，或没人想要的物品，则没有效果。最后一名{team.alien}行动后，开始下一轮。
  rulebook_reveal: |
    ## 勾选与亮出
    选择板是桌面的地图，**蓝边**要朝向远处。放在笔记板上勾选。亮出时，只把选择板拿出来，放到**挡板前面**。挡板不动，继续遮住笔记。
  rulebook_view: "示例采用{team.alien}的视角，因此选择板的蓝边在下方。"
  rulebook_clock: |
    # 剩余时间
    **每轮**开始时，支付1枚红色标记。每次亮出**黑格**，不论几个，都**再支付1枚**；同一格再次亮出也要支付。任何人都可以询问还剩几枚。
  rulebook_clock_ask: |
    # 1 · 提问
    {human_count, plural, =1 {{team.human}} other {每名{team.human}}}进行一个回合：

    1. 想好笔记板上的一个词语，**横置2～4张**都符合该词的卡。有标记的卡也可以横置。
    2. {team.alien}选出最接近的一个词语（即使都不贴切），在书写板上画出它的符号，标示的一边朝下**展示**。
    3. {human_count, plural, =1 {{team.human}} other {每名{team.human}}}在自己认为对应的词语旁秘密**记下符号**。然后将卡转回。
  rulebook_clock_wish: |
    # 2 · 许愿
    卡上还没有标记的心愿，就是**未送达**的心愿。

    1. {team.alien}在书写板上用一个或多个符号描述**一个未送达心愿**，没教过的符号也可以用。符号**上方加横线**表示“不”。
    2. {human_count, plural, =1 {{team.human}} other {每名{team.human}}}在选择板上秘密**勾选一格**，然后亮出。
    3. 任一未送达心愿都算**猜中**，即使不是所描述的那个。在该卡上放1枚**绿色标记**，它留在桌上，视为**已送达**。然后擦去勾选。
  rulebook_with_one: "## 只有一名{team.human}时"
  rulebook_one_human: "对同一组符号，你可以先后**猜两次**。若第一次猜中，就不再猜第二次。如果担心选到黑格，也可以放弃第二次。结果由两人共享。"
  rulebook_with_two: "## 有两名{team.human}时"
  rulebook_two_humans: "每人猜一次，同时亮出。猜中者各得1枚**蓝色标记**，即使两人选的是同一张卡。"
  rulebook_spare: "用完后改用备用的红色标记。"
  rulebook_changes: |
    # 游戏准备
    一名玩家扮演**{team.alien}**，其余一至两人扮演**{team.human}**。按前几页的规则进行，并采用本页的改动。准备的第3、4步改为：
  rulebook_changed_round: |
    # 每轮流程
    {team.human}横置**2～4张卡**。选中任一未送达心愿都算**猜中**，在该卡上放1枚**绿色标记**。
  ending_title: "游戏结束与可选规则"
  rulebook_end: |
    # 游戏结束
    **一旦有{team.alien}得到3件物品**（B面为5件），游戏立即结束。发完该回合的标记，但不再打完本轮。该{team.alien}和各色合计**标记最多**的{team.human}获胜。
  rulebook_tie: "若{team.human}平局，平局者有一分钟整理笔记，正确符号较多者获胜。若仍然相同，则共同获胜。"
  rulebook_to_win: "获胜所需送达的物品"
  rulebook_clock_end: |
    # 游戏结束
    送达**至少8件物品**，或需要支付红色标记却**一枚不剩**时，游戏结束。该回合猜中的仍然算数。清点已送达的物品，在下方查看结果。
  rulebook_three: "**三人游戏**中，标记较多的{team.human}获胜。{team.alien}没有对手，目标是取得最好的结果：物品越多越好。"
  rulebook_result: "结果"
  rulebook_talk: |
    # 可以说什么
    - **绝不能说出板上的词语**（入门词语除外），也不能用声音或动作提示。不得讨论笔记、猜测或心愿。
    - 只能画语言板上的符号和表示“不”的横线。
    - 亮出后，只说明哪些勾选会{colour_count, plural, =1 {得到或失去} other {得到}}标记。
    - 随时可以谈论规则、得分和轮到谁，也可以要求多看一会儿书写板。
  rulebook_options: |
    ## 入门词语（可选）
    游戏开始前，{human_count, plural, =1 {{team.human}} other {每名{team.human}}}说出一个词语，所有人都会看到它的符号。建议在首次游戏或{team.human}不超过两名时采用。

    ## 纠错（可选）
    每两轮结束后，把笔记板交给对面，由对方擦去所有错误的记录。这会降低游戏难度。{human_count, plural, =1 {} other {采用此规则时，平局者不比较笔记，直接共同获胜。}}
  rulebook_exact: |
    # 指定心愿（可选）
    这是我们自创的规则，原版游戏中没有。它适合熟悉游戏、希望靠准确书写而不是靠运气取胜的玩家。

    描述心愿之前，先按任务卡上的位置，在**心愿板**上**秘密勾选**它。本回合**只有这个心愿算数**。只在有人猜中时才展示心愿板。其他心愿算作未猜中，仍是未送达的；不要说出那也是心愿。
  rulebook_exact_tables: "本规则适合最多五名玩家；五人时请用A面。六至七人时红方获胜过多。"
  rulebook_side: "{side}面"
  rulebook_cells: "每张任务卡的格数"
  rulebook_exact_counts: "任何任务卡都可以用；在使用标准物品的模拟对局中，这些效果最好。生成方法："
  rulebook_exact_kit: "**本套件专为可选规则“指定心愿”设计。**请采用该规则：只有所描述的心愿才算数。"
  rulebook_reminders_title: "容易忽略的规则"
  rulebook_reminders: |
    - 卡上还没有标记的心愿是**未送达**的。
    - 每名{team.alien}只发**一种颜色**的标记。对{team.human}来说，各色等值。
    - 亮出时，只把选择板放到挡板**前面**。
    - 笔记板可用**任意一面**。
    - **不得**用声音或动作**提示**。
    - **指定心愿**（我们自创的可选规则）：先秘密勾选心愿，只有它才算数。
  screen_table_end: |
    # 游戏结束
    最先得到**3件物品**（B面为5件）的{team.alien}和**标记最多**的{team.human}立即获胜。
  screen_egyptian_turn_two: |
    # 1 · 提问
    {team.human}按顺时针依次进行：

    1. **横置1～5张**符合同一词语的卡（B面为2～4张）。
    2. {team.alien}推测你的意思，展示相应符号。
    3. 各自秘密**记下符号**，再将卡转回。

    # 2 · 选择
    按红、蓝的顺序：

    1. 解读该{team.alien}的符号。
    2. 在选择板上**勾选一格**，蓝边朝向{team.alien}。
    3. 同时亮出。选中该{team.alien}任一未送达的心愿，即得1枚**标记**。
  screen_alien_turn_two: |
    # 1 // 教学
    依次回应每名{team.human}：

    1. 对方横置**1～5张卡**（B面为2～4张）。
    2. 秘密商定这些卡共有的**一个词语**。
    3. 画出它的**符号**，展示给所有人。

    # 2 // 许愿
    按红、蓝的顺序：

    1. 用任意符号描述**一个心愿**。上方加横线表示“不”。
    2. {team.human}各勾选一格，同时亮出。
    3. 你的**任一**未送达心愿被选中：选中者各得1枚标记，该卡上也放1枚。
  screen_open: "卡上没有标记的心愿是**未送达**的。"
  screen_exact: "**指定心愿：**只有事先秘密勾选的心愿才算数。"
  screen_clock_turn: |
    # 1 · 提问
    支付1枚**红色标记**。然后每名{team.human}：

    1. 横置符合同一词语的**2～4张卡**。
    2. {team.alien}展示它的**符号**。
    3. 秘密**记下**，将卡转回。

    # 2 · 许愿
    1. {team.alien}描述**一个心愿**。
    2. **勾选一格**并亮出。
    3. 未送达心愿：放1枚**绿色标记**。**黑格**：支付1枚红色标记。
  screen_clock_end: |
    # 游戏结束
    送达**8件物品**，或需要支付红色标记却**一枚不剩**。
  screen_one_human: "没猜中时，{team.human}可以**再猜一次**。"
  screen_two_humans: "每次猜中得1枚**蓝色标记**，较多的{team.human}获胜。"
  quick_rules: |
    # 游戏准备
    - 最多**3名{team.alien}**与最多**4名{team.human}**相对而坐。
    - 将**25张物品卡**摆成5×5。
    - **{team.alien}**：挡板、书写板、标记、一块语言板，以及插在卡架上的一张任务卡。卡上**最下一行**对应离他们最近的一行。
    - 每名{team.alien}选一种**颜色**。两名{team.alien}时用红色和蓝色。
    - **每名{team.human}**：挡板、笔记板和选择板，**蓝边**朝向{team.alien}。
    - 会说的语言最多的{team.human}先开始。

    # A面与B面
    - **A面，短暂来访**：横置1～5张；3件物品获胜。
    - **B面，长期停留**：横置2～4张；5件物品获胜。

    # 通则
    - **绝不能说出词语**。
    - 各种板和任务卡要藏在挡板后。
    - 符号**上方加横线**表示“不”。

    # 1 · {team.human}提问
    每名{team.human}按顺时针依次进行：

    1. **横置**符合同一词语的卡。
    2. {team.alien}商定词语，向所有人**展示其符号**。
    3. 各自秘密**记下**符号，再将卡转回。

    # 2 · {team.alien}许愿
    按红、蓝、绿的顺序：

    1. 用任意符号**描述一个心愿**，没教过的也可以。
    2. 每名{team.human}秘密**勾选一格**，同时亮出。
    3. **该{team.alien}任一未送达的心愿**：选中者各得1枚标记，卡上也放1枚；该卡视为已送达，留在原处。
    4. **其他格子**：没有效果。

    # 游戏结束
    - 有{team.alien}得到**3件物品**（B面为5件）时立即结束，该{team.alien}获胜。
    - **标记最多**的{team.human}也获胜。
    - **平局**：用一分钟整理笔记，正确符号最多者获胜。仍相同则共同获胜。

    # 可选规则
    - **入门词语**：开始前，每名{team.human}指定一个词语，所有人查看其符号。
    - **纠错**：每两轮结束后，{team.alien}擦去错误的笔记。平局时直接共同获胜。

    # 2～3人
    - 一名{team.alien}，使用**B面的绿格**。已送达的物品放绿色标记。
    - **9枚红色标记**表示剩余时间，每轮支付1枚。
    - **黑格**被勾选时再付1枚，无论几人勾选。
    - **一名{team.human}**：先后猜两次。第一次猜中则不再猜；第二次也可放弃。
    - **两名{team.human}**：猜中得蓝色标记，用完后改用备用的红色标记。标记多者获胜。
    - **结束**：送达8件物品，或需支付红色标记却一枚不剩。
    - **两人成绩**：0～3件完全不懂，4～5件一知半解，6～7件只差一点，8件心有灵犀。
  earth_credits: |
    **非官方套件**。First Contact由Damir Khousnatdinov设计，Cosmodrome Games和HUCH!于2019年出版。他们未参与本套件的制作，本套件也未使用其任何文字或美术。如果喜欢，请购买正版游戏。

    使用xenodeck {version}（MIT许可证）及其自带插图制作。其他图片：Twemoji，作者为Twitter, Inc.及其他贡献者，CC BY 4.0（creativecommons.org/licenses/by/4.0），已添加描边。字体：Alegreya Sans、Rubik、Chakra Petch、Noto Sans CJK和FiraGO，SIL Open Font License。
  earth_idea: |
    # 游戏简介
    一架飞碟降落在城郊。船员们穿越银河，只为带些纪念品回家，{team.human}也乐意相赠，可什么词典都派不上用场。

    于是，{team.human}指着各种东西，一个符号一个符号地学习{team.alien}的文字。{team.alien}再写下自己的心愿，全世界都屏息以待。

    # 两位赢家
    最先收到3件心愿物品的**{team.alien}**，是{team.alien}中的赢家。此时好感标记最多的**{team.human}**，是{team.human}中的赢家。

    **任何人都不得说出板上的词语**。只能靠横置的卡牌和写下的符号传达意思。
  deck_example_setup: "**任务卡就是桌面的地图**，以{team.alien}的视角为准：最下一行对应离他们最近的一行。本例中，红方的心愿是{example.wishes}。空白格对应的物品没有人想要。"
  deck_example_round_1: "一名{team.human}想学“**{example.word}**”，于是横置了{example.turned}。"
  deck_example_round_2: "{team.alien}展示了对应的符号。稍后，红方想要{example.wish}，便写下“**{example.clue}**”。"
  deck_example_round_3: "一名{team.human}选{example.wish}，得1枚标记。另一名选{example.miss}，那是蓝方的心愿，没有奖励。"
  deck_example_not: "不是{word}"
  deck_example_few: "第一轮先支付1枚红色标记。{team.alien}想要{example.wish}，写下“**{example.clue}**”。唯一的{team.human}先猜{example.miss}：是黑格，于是失去第2枚红色标记。第二次猜中了{example.wish}，在其上放1枚绿色标记。"
  named_example_two: "第一轮先支付1枚红色标记。{team.alien}想要{example.wish}，写下“**{example.clue}**”。一名{team.human}猜{example.miss}：是黑格，于是失去第2枚红色标记。另一名猜中{example.wish}，得到1枚蓝色标记，那张卡上则放1枚绿色标记。"
  unnamed_example_round_1: "一名{team.human}想学一个词语，于是横置了三张符合该词的卡。"
  unnamed_example_round_2: "{team.alien}展示了对应的符号。稍后，红方描述一个心愿。**上方的横线**表示“不”。"
  unnamed_example_round_3: "一名{team.human}选中红方的心愿，得1枚标记。另一名选了蓝方的心愿，没有奖励。"
  unnamed_example_few: "第一轮先支付1枚红色标记。{team.alien}用两个符号描述一个心愿。唯一的{team.human}先猜到黑格，于是失去第2枚红色标记。第二次猜中了绿格，在那张卡上放1枚绿色标记。"
  unnamed_example_two: "第一轮先支付1枚红色标记。{team.alien}用两个符号描述一个心愿。一名{team.human}选到黑格，于是失去第2枚红色标记。另一名猜中心愿，得到1枚蓝色标记，那张卡上则放1枚绿色标记。"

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
  readings.alive: "135fc7a0"
  readings.big: "2a21fe6d"
  readings.food: "c1f02658"
  readings.danger: "123fd666"
  readings.round: "a97b0931"
  readings.solid: "4b3d4a0d"
  readings.liquid: "42110162"
  readings.sharp: "632e9302"
  readings.human: "79a54787"
  readings.plant: "96044d97"
  readings.tool: "7c9bbe5e"
  readings.weapon: "c68fef1a"
  readings.metal: "03ecab66"
  readings.beautiful: "c6a1427d"
  readings.clothing: "12d264de"
  readings.long: "fc66f021"
  readings.lightweight: "315557cd"
  readings.bright: "a87b3e34"
  readings.flying: "a1f95e4f"
  readings.valuable: "8b6e13fa"
  readings.warm: "0f0aa408"
  readings.defence: "16a7b8d1"
  readings.knowledge: "e0f89587"
  readings.fast: "115dc360"
  readings.power: "07d715ed"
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
