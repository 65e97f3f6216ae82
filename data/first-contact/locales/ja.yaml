format: 1
credit: "言語モデルによる翻訳で、人による確認は行われていません。 (model-translated)"

pack:
  name: "ファーストコンタクト"

words:
  alive: "生きている"
  big: "大きい"
  food: "食べ物"
  danger: "危険"
  round: "丸い"
  solid: "硬い"
  liquid: "液体"
  sharp: "鋭い"
  human: "人間"
  plant: "植物"
  tool: "道具"
  weapon: "武器"
  metal: "金属"
  beautiful: "美しい"
  clothing: "衣類"
  long: "長い"
  lightweight: "軽い"
  bright: "明るい"
  flying: "飛ぶ"
  valuable: "貴重"
  warm: "温かい"
  defence: "防御"
  knowledge: "知識"
  fast: "速い"
  power: "力"

readings:
  alive: "いきている"
  big: "おおきい"
  food: "たべもの"
  danger: "きけん"
  round: "まるい"
  solid: "かたい"
  liquid: "えきたい"
  sharp: "するどい"
  human: "にんげん"
  plant: "しょくぶつ"
  tool: "どうぐ"
  weapon: "ぶき"
  metal: "きんぞく"
  beautiful: "うつくしい"
  clothing: "いるい"
  long: "ながい"
  lightweight: "かるい"
  bright: "あかるい"
  flying: "とぶ"
  valuable: "きちょう"
  warm: "あたたかい"
  defence: "ぼうぎょ"
  knowledge: "ちしき"
  fast: "はやい"
  power: "ちから"

objects:
  elephant: "ゾウ"
  ox: "雄牛"
  key: "鍵"
  ring: "指輪"
  pyramid: "ピラミッド"
  sarcophagus: "石棺"
  bee: "ハチ"
  falcon: "ハヤブサ"
  pharaoh: "ファラオ"
  farmer: "農民"
  hippo: "カバ"
  lion: "ライオン"
  shirt: "シャツ"
  gloves: "手袋"
  horse: "ウマ"
  giraffe: "キリン"
  bowl: "おわん"
  well: "井戸"
  house: "泥れんがの家"
  wall: "城壁"
  scorpion: "サソリ"
  pufferfish: "フグ"
  hammer: "ハンマー"
  sundial: "日時計"
  butterfly: "チョウ"
  duck: "カモ"
  chair: "いす"
  boomerang: "ブーメラン"
  lightning: "稲妻"
  desert: "砂漠"
  sphinx: "スフィンクス"
  stone-tablet: "石板"
  obelisk: "オベリスク"
  cloud: "雲"
  mouse: "ネズミ"
  cat: "ネコ"
  reed-boat: "アシの舟"
  river: "川"
  chariot: "チャリオット"
  grapes: "ブドウ"
  temple: "神殿"
  vase: "つぼ"
  needle: "針"
  saw: "のこぎり"
  fortress: "要塞"
  shield: "盾"
  lotus: "ハス"
  leaves: "落ち葉"
  flute: "笛"
  reed-pen: "葦ペン"
  oven: "かまど"
  oil-lamp: "オイルランプ"
  fish: "魚"
  meat: "肉"
  papyrus: "パピルス草"
  palm: "ヤシの木"
  wheat: "小麦"
  cucumber: "キュウリ"
  mirror: "鏡"
  pearl: "真珠"
  queen: "女王"
  throne: "玉座"
  scribe: "書記"
  mummy: "ミイラ"
  fire: "火"
  torch: "たいまつ"
  soldier: "兵士"
  dancer: "踊り子"
  honey: "はちみつ"
  rain: "雨"
  axe: "斧"
  arrow: "矢"
  comet: "彗星"
  whirlwind: "竜巻"
  watermelon: "スイカ"
  egg: "卵"
  cobra: "コブラ"
  crocodile: "ワニ"
  crown: "王冠"
  gold: "黄金"
  scarab: "スカラベ"
  worm: "ミミズ"
  spear: "槍"
  sword: "剣"
  dress: "ドレス"
  fan: "羽根扇"
  sun: "太陽"
  drum: "太鼓"
  necklace: "首飾り"
  gem: "宝石"
  armour: "よろい"
  amulet: "お守り"
  rainbow: "虹"
  moon: "月"
  cloak: "マント"
  belt: "ベルト"
  turtle: "カメ"
  hedgehog: "ハリネズミ"
  leopard: "ヒョウ"
  dog: "イヌ"
  ladder: "はしご"
  rope: "ロープ"
  perfume: "香水"
  drop: "しずく"
  map: "地図"
  basket: "かご"
  soup: "スープ"
  wave: "大波"
  bow: "弓"
  poison: "毒"
  owl: "フクロウ"
  flamingo: "フラミンゴ"
  scales: "天びん"
  cauldron: "大釜"
  dagger: "短剣"
  mace: "こん棒"
  log: "丸太"
  rose: "バラ"
  chain: "鎖"
  sceptre: "王の杖"

strings:
  rules_name: "ルール"
  slug_front: "{components}  ·  用紙 {sheet}/{sheets} 表  ·  この面から切る  ·  シード {seed}"
  slug_back: "{components}  ·  用紙 {sheet}/{sheets} 裏"
  slug_blank: "用紙 {sheet}/{sheets} 裏  ·  以降のページの表裏を合わせるための白紙"
  cover_title: "表紙・内容物・組み立て方"
  cover_contents: "内容物"
  cover_entry: "{name} {count}枚"
  cover_steps: |
    # 印刷
    1. 「用紙に合わせる」ではなく**実際のサイズ**（100%）を選び、下の定規で確認します。
  cover_duplex_long: "2. 全ページを**長辺とじ**で**両面印刷**します。まずカードのシートを1枚試し、光に透かして確認します。"
  cover_duplex_short: "2. 全ページを**短辺とじ**で**両面印刷**します。まずカードのシートを1枚試し、光に透かして確認します。"
  cover_manual_any: "2. **fronts.pdf**を片面に印刷し、その束を再び給紙して**backs.pdf**を印刷します。まず普通紙数枚で試してください。"
  cover_fold_any: "2. **片面印刷**します。表と裏をつなげたまま切り取り、間の破線で折って**貼り合わせ**ます。"
  cover_cards_any: "2. 1ページが1面で、表の次にその裏が続きます。**印刷所**で面付けし、仕上がり枠で断裁してもらいます。"
  cover_ruler: "この定規が100 mmなら正しい倍率です。"
  cover_seed: "シード {seed}"
  cover_seed_hint: "シードと設定が同じなら、同じキットになります。"
  quick_title: "ルール早見表"
  calibration_name: "プリンターの位置調整"
  calibration_print_long: |
    # 表裏の位置を合わせる
    1. このシートを**実際のサイズ**（100%）、**長辺とじ**で**両面印刷**します。普通紙を、カードの印刷に使うトレイから給紙してください。
  calibration_print_short: |
    # 表裏の位置を合わせる
    1. このシートを**実際のサイズ**（100%）、**短辺とじ**で**両面印刷**します。普通紙を、カードの印刷に使うトレイから給紙してください。
  calibration_read: |
    2. **この面を自分に向けて**、窓や照明にかざします。
    3. 4つの目盛りそれぞれに直線が透けて見えます。**斜線と交わる位置**を0.1単位で読み取ります。マイナス記号に注意してください。
    4. プリンターにつける名前を指定して下のコマンドを実行し、A、B、C、Dの値を入力します。
  calibration_read_for_studio: |
    2. **この面を自分に向けて**、窓や照明にかざします。
    3. 4つの目盛りそれぞれに直線が透けて見えます。**斜線と交わる位置**を0.1単位で読み取ります。マイナス記号に注意してください。
    4. ブラウザーに戻り、A、B、C、Dの値を入力します。
  calibration_missed: |
    ## 線が目盛りから外れるとき
    プリンターのずれが{range} mmを超えています。印刷ガイドに従っておおまかに補正し、このシートを印刷し直してください。
  calibration_back: "裏面です。反対側から読み取ってください。"
  objects_name: "品物カード"
  tasks_name: "任務カード"
  languages_name: "言語ボード"
  notes_name: "メモボード"
  choices_name: "選択ボード"
  screens_name: "ついたて"
  writing_name: "筆談ボード"
  wish_board_name: "希望品ボード"
  stand_name: "カードスタンド"
  tokens_name: "好意トークン"
  box_name: "カード箱"
  note_pad_name: "メモシート"
  choice_pad_name: "選択シート"
  deal_name: "シナリオ"
  language_number: "言語 {language.id}"
  negation_hint: "記号の上の横線は「～でない」の意味。"
  notes_title: "メモボード"
  notes_front: "表"
  notes_back: "裏 {number}"
  notes_sorted: "五十音順"
  notes_unknown: "不明な記号"
  choices_title: "選択ボード"
  choices_far: "奥の列（{team.alien}側）"
  choices_near: "手前の列（自分側）"
  writing_title: "筆談ボード"
  writing_bottom: "この辺を下に"
  wish_board_title: "希望品ボード"
  stand_title: "カードスタンド"
  stand_cut: "切る"
  stand_steps: "切り込みを2本入れ、破線で折ってV字に開き、任務カードを差し込みます。"
  egyptians: "{team.humans}"
  aliens: "{team.aliens}"
  cell_R: "赤の希望品"
  cell_B: "青の希望品"
  cell_G: "緑の希望品"
  cell_X: "時間を失う（2～3人時）"
  pad_name: "名前"
  note_pad_title: "メモ"
  choice_pad_title: "選択"
  choice_pad_hint: "回答ごとにマス目を1つ使います。矢印を{team.alien}に向けてください。"
  box_line: |
    2～7人用
    12歳以上
  box_table_line: "{table.players}人用\n12歳以上"
  box_count: "{count, plural, other {カード#枚}}"
  box_glue: "のりしろ"
  box_steps: "実線を切ります。破線に折り筋をつけて折り、側面ののりしろを貼って、両端のふたを差し込みます。"
  layout_title: "場の配置"
  wishes_title: "希望品"
  deal_public: "全員に公開"
  deal_secret: "{team.alien}専用"
  deal_other: "裏：{object.other}"
  deal_table: "{table.aliens, plural, other {{team.alien}#人}}  ·  {table.egyptians, plural, other {{team.human}#人}}  ·  {table.side}面  ·  シード {seed}"
  deal_layout_steps: "図のとおりにカードを並べ、通常どおり遊びます。小さな文字は各カードの裏面の品物です。"
  deal_card_foot: "この辺を手前に"
  deal_wishes_steps: |
    # このシートは見せないこと
    左のカードはこの配置専用です。切り取って、**印のある辺を下**にしてスタンドに立てます。ほかの任務カードと違い、向きを変えてはいけません。

    上の図は、同じ希望品を、{team.alien}の席から見た品物の上に示したものです。
  screen_silence: |
    # 注意
    **単語**は決して口に出さず、ボードは隠しておきます。

    記号の**上の横線**は「～でない」という意味です。

    わからない記号は、メモボードの**最下段**に写します。
  screen_egyptian_turn: |
    # 1 · 質問
    {team.human}が時計回りに1人ずつ：

    1. 同じ単語に当てはまる**カード1～5枚を横向きに**する（B面は2～4枚）。
    2. {team.alien}が意図を推測し、記号を見せる。
    3. 各自密かに**メモ**し、カードを戻す。

    # 2 · 選択
    赤、青、緑の順に：

    1. {team.alien}の記号を読む。
    2. 選択ボードの青い辺を{team.alien}に向け、**1マスに印**をつける。
    3. 一斉に公開。その{team.alien}の未入手の希望品なら、どれでも**トークン**を1個得る。
  screen_egyptian_end: |
    # ゲーム終了
    {team.alien}の1人が**品物を3つ**（B面は5つ）得たら終了。**トークンが最多**の{team.human}の勝ちです。

    # 2～3人
    赤トークン9個が尽きる前に、**品物を8つ**届けます。
  screen_alien_card: |
    # 任務カード
    **最下段**が、自分たちに最も近い品物の列です。

    自分の色のマスが**希望品**です。

    **単語**を口に出すことも、指さしも禁止です。
  screen_alien_turn: |
    # 1 // 教える
    {team.human}1人ごとに：

    1. 相手が**カード1～5枚**を横向きにする（B面は2～4枚）。
    2. 共通する**単語1つ**を密談で決める。
    3. その**記号**を書き、全員に見せる。

    # 2 // 頼む
    赤、青、緑の順に：

    1. **希望品1つ**を好きな記号で表す。上の横線は「～でない」。
    2. {team.human}が各自1マスに印をつけ、一斉に公開。
    3. 自分の未入手の希望品なら**どれでも**、選んだ各人とそのカードにトークンを1個ずつ。
  screen_alien_end: |
    # ゲーム終了
    最初に**品物を3つ**（B面は5つ）得た{team.alien}が、ただちに勝利します。

    # 2～3人
    B面の**緑**を担当。毎ラウンド赤トークンを1個、黒マスが選ばれたらもう1個払います。
  cover_line: "2～7人用  ·  12歳以上  ·  プリント＆プレイ"
  cover_table_line: "{table.players}人用  ·  12歳以上  ·  プリント＆プレイ"
  contents_objects: "品物カード"
  contents_tasks: "任務カード"
  contents_languages: "言語ボード"
  contents_notes: "メモボード"
  contents_choices: "選択ボード"
  contents_screens: "ついたて"
  contents_writing: "筆談ボード"
  contents_wish_board: "希望品ボード"
  contents_stand: "カードスタンド"
  contents_rules: "ルール"
  contents_box: "カード箱"
  contents_note_pad: "メモシート"
  contents_choice_pad: "選択シート"
  contents_tokens: "好意トークン"
  cover_extras: |
    ## ほかに必要なもの
    はさみか裁断機、人数分の鉛筆と消しゴム。ボードをラミネートするなら、代わりに消せるペン5本。
  cover_table_extras: "## ほかに必要なもの\n**{space.length} × {space.depth} cm**のテーブル、はさみ、人数分の鉛筆と消しゴム。ボードをラミネートするなら消せるペン。"
  cover_cut_edges: "**表側から**、各パーツのふちに沿って切ります。"
  cover_glue_apart: "大きくて折れないパーツは、**表と裏が別々**に印刷されます。背中合わせに貼ってください。"
  cover_screens_single: "**ついたて**：長辺の小さな印を結んで折り筋をつけ、両袖を印刷のない側へ折ります。"
  cover_cut_order: "**表側から**、印と印を結んで切ります。隣どうしは切り線が共通です。**どの部品も横切らない線から**切り始めます。"
  cover_screens_slotted: "**ついたて**：太線を切り抜き、絵を外側にして正面に袖を2枚、直角に差し込みます。{team.aliens}の袖は、正面とほぼ一直線になるまで開きます。"
  cover_stand: "**スタンド**：切り込みを2本入れ、カードの角と同じ**直角**に折ります。任務カードは両方の切り込みに差します。"
  cover_single_any: "2. **片面印刷**します。品物・言語・任務の各面が別々になるため、枚数はこの一覧より多くなります。"
  cover_assembly: |
    3. ルールは普通紙で十分です。ほかは、プリンターで使える最も厚い**用紙**（200 g/m²以上）に印刷します。

    # 組み立て
    1. **表側から**、印と印を結んで切ります。隣どうしは切り線が共通で、小さな十字が角を示します。
    2. **カード**はスリーブに入れると長持ちします。品物カードは{card.width} × {card.height} mmです。
    3. **ボード**は鉛筆ならそのまま使えます。消せるペン（ホワイトボード用）を使うなら、メモ・選択・筆談ボードをラミネートします。
    4. **ついたて**：2本の破線に折り筋をつけ、両袖を説明文のある側へ折ります。
    5. **スタンド**：切り込みを2本入れ、破線で折ってV字に開きます。任務カードは両方の切り込みに差します。
    6. **トークン**：シートを帯状に切ってから、正方形に切り分けます。

    次のページからは**ルール**です。ルール早見表はテーブルに置いておきましょう。
  cover_credits: |
    **非公式キットです**。First ContactはDamir Khousnatdinovがデザインし、2019年にCosmodrome GamesとHUCH!が出版しました。作者と出版社は本キットに関与していません。本キットは原作の文章や絵を使用していません。気に入ったら、ぜひ製品版をお求めください。

    xenodeck {version}（MITライセンス）とその独自のイラストで作成。その他の絵：Twemoji（Twitter, Inc.およびその他の貢献者）、CC BY 4.0（creativecommons.org/licenses/by/4.0）、輪郭線を追加。書体：Alegreya Sans、Cinzel、Chakra Petch、Noto Sans CJK、FiraGO（SIL Open Font License）。
  many_players: "4～7人用"
  few_players: "2～3人用"
  all_players: "2～7人用"
  setup_title: "遊び方"
  rules_idea: |
    # ゲームの概要
    ナイル川のほとりに円盤が着陸しました。乗組員には持ち帰りたい品物があり、{team.human}も喜んで渡すつもりですが、互いに言葉が通じません。

    そこで{team.human}は品物を示して、{team.alien}の文字を1つずつ覚えていきます。{team.alien}は欲しいものを書いて、あとは通じることを祈るばかりです。

    # 勝者は2人
    **{team.alien}**の側では、最初に希望品を3つ受け取った人が勝ちます。**{team.human}**の側では、その時点で好意トークンが最も多い人が勝ちます。

    **ボードの単語は、誰も口に出してはいけません**。意味を伝える手段は、横向きにしたカードと、書いた記号だけです。
  example_egyptians: "{team.human}の席"
  example_aliens: "{team.alien}の席"
  example_setup: "**任務カードは、{team.alien}から見た場の地図です**。最下段が{team.alien}に最も近い列にあたります。この例では、赤の希望品はゾウ、月、はちみつ、短剣です。空白のマスの品物は、誰も欲しがっていません。"
  rules_setup: |
    # 準備
    1. **{team.alien}**（3人まで）と**{team.human}**（4人まで）の2チームに分かれ、向かい合って座ります。{team.alien}2人、{team.human}2～3人が最適です。
    2. 品物カードをよく混ぜ、**25枚を5×5に**、すべて縦向きで並べます。
    3. {team.alien}は、ついたて、筆談ボード、トークン、ランダムに選んだ**言語ボード**1枚を共有します。各自が色を1つ担当します。2人なら赤と青です。
    4. {team.alien}は**任務カード**を1枚引き、ついたての陰でスタンドに立てます。どの辺が上でもかまいません。**A面**「短期訪問」は品物3つ、**B面**「長期滞在」は5つで勝利です。
    5. {team.human}は各自、**ついたて**、**メモボード**、**選択ボード**を取り、選択ボードの青い辺を{team.alien}に向けます。メモボードの表は共通ですが、裏は1枚ずつ並び順が違い、手の動きから内容を読まれません。
    6. 話せる言語が最多の{team.human}から始めます。

    ## 最初の単語（選択ルール）
    開始前に{team.human}が1つずつ単語を指定し、{team.alien}はその記号を全員に見せます。初めて遊ぶときと、{team.human}が2人だけのときは採用してください。
  round_title: "ラウンドの進行"
  rules_round: |
    # 1 · {team.human}の質問
    時計回りに各自1回ずつ手番を行います。

    1. メモボードの単語を1つ思い浮かべ、それに合う**カード1～5枚を横向きに**します（B面は2～4枚）。
    2. {team.alien}は密談して、どの単語のことか1つに決めます。その記号を筆談ボードに書き、**全員に見せます**。
    3. {team.human}は全員、これだと思う単語の欄にこっそり**記号をメモ**します。カードの向きを戻します。

    {team.alien}が誤解していることもあるので、メモは柔軟に見直しましょう。メモボードの最下段には、まだ意味のわからない記号を書きます。

    # 2 · {team.alien}の依頼
    赤、青、緑の順に1回ずつ手番を行います。

    1. **自分の希望品1つ**を、1つ以上の記号で表します。教えていない記号も使えます。記号の**上の横線**は「～でない」という意味です。
    2. {team.human}は各自、選択ボードの**1マスにこっそり印**をつけ、一斉に公開します。
    3. 自分の未入手の希望品を選んだ{team.human}全員に、**トークン**を1個ずつ渡します。記号で表したのとは別の希望品でもかまいません。
    4. それらのカードにもトークンを1個ずつ置きます。カードは場に残り、**入手済み**となります。1手番で複数を入手することもあります。

    ほかの{team.alien}の希望品や、誰の希望品でもない品物では、何も起こりません。
  example_flying: "飛ぶ"
  example_not_flying: "飛ばない"
  example_alive: "生きている"
  example_big: "大きい"
  example_sharp: "鋭い"
  example_metal: "金属"
  example_clock: "残り時間"
  example_round_1: "{team.human}が「**飛ぶ**」を知るため、フクロウ、ハチ、チョウを横向きに。"
  example_round_2: "{team.alien}が記号を提示。後で赤はゾウを「**生きている、大きい、飛ばない**」と表現。"
  example_round_3: "ゾウを選んだ人はトークンを獲得。ウマは青の希望品なので、選んでも何もなし。"
  rules_end: |
    # ゲーム終了
    **{team.alien}の1人が品物を3つ入手した瞬間**（B面は5つ）に終了します。その{team.alien}と、トークンが最も多い{team.human}の勝ちです。同数の{team.human}は1分間でメモを整理し、正しい記号の多いほうが勝ちます。それも同数なら勝利を分かち合います。

    ## 添削（選択ルール）
    2ラウンド終わるごとに、{team.alien}がメモボードを見て、誤りをすべて消します。ゲームは易しくなります。この場合、同数の{team.human}はメモを比べずに勝利を分かち合います。
  few_title: "時間との勝負"
  rules_few: |
    # 準備
    1人が**{team.alien}**、残りの1～2人が**{team.human}**になります。準備と進行は前の2ページと同じですが、次の点が変わります。

    - 任務カードは**B面**を使います。**緑**のマスが{team.alien}の希望品です。赤と青のマスは空白として扱います。
    - {team.alien}は残り時間として**赤トークン9個**を並べます。入手した品物には**緑**トークンを置きます。

    # ラウンドの進行
    1. 残り時間から**赤トークンを1個**払います。
    2. {team.human}は各自カード2～4枚を横向きにし、記号を1つ見せてもらいます。
    3. {team.alien}が希望品を1つ表し、{team.human}は選んだマスに印をつけます。
    4. {team.human}が1人でも**黒マス**を選ぶたびに、赤トークンを**もう1個**払います。

    ## {team.human}が1人のとき
    続けて**2回まで回答**できます。1回目が当たりなら2回目はありません。黒マスが心配なら、2回目を見送ってもかまいません。

    ## {team.human}が2人のとき
    1回ずつ回答し、同時に公開します。{team.alien}は当てた人に**青**トークンを1個渡します。青が尽きたら、予備の赤を使います。

    # ゲーム終了
    {team.alien}が**品物を8つ**入手するか、赤トークンを払うべきときに**1個も残っていなければ**終了です。
  example_few: "第1ラウンドで赤トークンを1個払います。短剣が欲しい{team.alien}は「**鋭い、金属**」と書きます。1人だけの{team.human}は斧を選びましたが、黒マスだったので2個目の赤トークンを失います。2回目の回答は短剣で、そこに緑トークンを置きます。"
  score_title: "2人プレイは共同で成績を判定"
  score_1: "まったく通じない"
  score_2: "あまり通じない"
  score_3: "あと一歩"
  score_4: "完全に通じた"
  rules_three: "入手済みの品物を数えます。**3人プレイ**では代わりに、トークンの多い{team.human}が勝ちます。"
  rulebook_teams: |
    # 準備
    1. **{team.alien}＋{team.human}**に分かれ、向かい合って座ります。4人なら2＋2、5人なら2＋3、6人なら3＋3、7人なら3＋4です。
  rulebook_table: |
    # 準備
    1. **{table.aliens, plural, other {{team.alien}#人}}**と**{table.egyptians, plural, other {{team.human}#人}}**に分かれ、向かい合って座ります。
  rulebook_players: "{players, plural, other {#人用}}"
  rulebook_objects: "2. 品物カードをよく混ぜ、**25枚を5×5に**、すべて縦向きで並べます。"
  rulebook_aliens: |
    3. {team.alien}は、ランダムな**言語ボード**1枚をついたての陰に、筆談ボードをその横に置きます。各自が好きな色と**その色のトークン**を取ります。2人なら赤と青です。赤が先手なので、後の色ほど希望品が多めです。
    4. ランダムな**任務カード**1枚を、使う面を自分たちに向け、ついたての陰でスタンドに立てます。どの辺が上でもかまいません。**A面**「短期訪問」は品物3つ、**B面**「長期滞在」は5つで勝利です。
  rulebook_alien: |
    3. {team.alien}は、ランダムな**言語ボード**1枚とトークンをついたての陰に、筆談ボードをその横に置きます。**赤トークン9個**が残り時間です。
    4. ランダムな**任務カード**1枚を、**B面**を自分に向け、ついたての陰でスタンドに立てます。どの辺が上でもかまいません。**緑**のマスは希望品で、**黒**のマスは時間を減らします。ほかは空白として扱います。
  rulebook_humans: "5. {human_count, plural, =1 {{team.human}は} other {{team.human}は各自}}**ついたて**を取り、**メモボード**をそれに寄せて置き、上に**選択ボード**を重ねます。メモボードは**どちらの面**でもよく、途中では変えません。裏は1枚ずつ単語の順が違い、手の動きから内容を読まれません。"
  rulebook_first_player: "6. 毎ラウンド、話せる言語が最多の{team.human}から始めます。"
  rulebook_blank: "黒マスと、誰も担当しない色のマスは、空白として扱います。"
  rulebook_before: "**最初の単語**（4ページ）から始めてもかまいません。"
  rulebook_winners: |
    # 勝者は2人
    **{team.alien}**の側では、最初に希望品を3つ（B面は5つ）受け取った人が勝ちます。**{team.human}**の側では、その時点で好意トークンが最も多い人が勝ちます。
  rulebook_goal: |
    # 目的
    時間切れになる前に**希望品8つ**を{team.alien}に届けます。ラウンドは最大9回です。{human_count, plural, =1 {} other {トークンを多く得た{team.human}が勝ちます。}}
  rulebook_map: "**任務カードは、{team.alien}から見た場の地図です。**最下段が{team.alien}に最も近い列です。緑のマスが希望品の位置を示します。"
  rulebook_alien_seat: "{team.alien}の席"
  rulebook_human_seat: "{team.human}の席"
  rulebook_black_cell: "時間を失う"
  rulebook_ask: |
    # 1 · {team.human}の質問
    時計回りに各自1回ずつ手番を行います。

    1. メモボードの単語を1つ思い浮かべ、それに合う**カード1～5枚を横向きに**します（B面は2～4枚）。トークンのあるカードも選べます。
    2. {team.alien}は言語ボードをこっそり指さし、ぴったりでなくても最も近い単語を1つ決めます。その記号を筆談ボードに書き、印のある辺を下にして**全員に見せます**。
    3. {team.human}は全員、これだと思う単語の欄にこっそり**記号をメモ**します。カードの向きを戻します。
  rulebook_notes: "誤解されていることもあるので、メモはいつでも書き直せます。メモボードの最下段には、まだ意味のわからない記号を書きます。"
  rulebook_order: |
    # 2 · {team.alien}の依頼
    赤、青、緑の順に1回ずつ手番を行います。カードにトークンが置かれるまで、その希望品は**未入手**です。
  rulebook_order_two: |
    # 2 · {team.alien}の依頼
    赤、青の順に1回ずつ手番を行います。カードにトークンが置かれるまで、その希望品は**未入手**です。
  rulebook_wish: |
    1. **自分の未入手の希望品1つ**を、1つ以上の記号で筆談ボードに表します。教えていない記号も使えます。記号の**上の横線**は「～でない」という意味です。
    2. {team.human}は各自、選択ボードの**1マスにこっそり印**をつけ、一斉に公開します。
    3. 自分の未入手の希望品を選んだ{team.human}全員に、**自分の色のトークン**を1個ずつ渡します。記号で表したのとは別の希望品でもかまいません。
    4. それらのカードにも1個ずつ置きます。カードは場に残り、**入手済み**となります。1手番で複数を入手することもあります。その後、印を消します。

    ほかの{team.alien}の希望品や、誰の希望品でもない品物では、何も起こりません。最後の{team.alien}が終えたら、次のラウンドです。
  rulebook_reveal: |
    ## 印のつけ方と公開
    選択ボードは場の地図です。**青い辺**を奥に向け、メモボードの上で印をつけます。公開するときは、選択ボードだけを**ついたての前**に置きます。ついたては動かさず、メモは隠したままです。
  rulebook_view: "この例は{team.alien}の側から見たものです。そのため、選択ボードの青い辺が下になっています。"
  rulebook_clock: |
    # 残り時間
    **各ラウンド**の初めに、赤トークンを1個払います。**黒マス**の公開1回につき、数によらず**もう1個**払います。同じマスでも毎回です。残りの数は誰でも質問できます。
  rulebook_clock_ask: |
    # 1 · 質問
    {human_count, plural, =1 {{team.human}は} other {{team.human}は各自}}1回ずつ手番を行います。

    1. メモボードの単語を1つ思い浮かべ、それに合う**カード2～4枚を横向きに**します。トークンのあるカードも選べます。
    2. {team.alien}は、ぴったりでなくても最も近い単語を1つ選び、その記号を筆談ボードに書き、印のある辺を下にして**見せます**。
    3. {human_count, plural, =1 {{team.human}は} other {{team.human}は全員}}、これだと思う単語の欄にこっそり**記号をメモ**します。カードの向きを戻します。
  rulebook_clock_wish: |
    # 2 · 依頼
    カードにトークンが置かれるまで、その希望品は**未入手**です。

    1. {team.alien}は**未入手の希望品1つ**を、1つ以上の記号で筆談ボードに表します。教えていない記号も使えます。記号の**上の横線**は「～でない」という意味です。
    2. {human_count, plural, =1 {{team.human}は} other {{team.human}は各自}}、選択ボードの**1マスにこっそり印**をつけ、公開します。
    3. 未入手の希望品なら、表されたものでなくても**当たり**です。カードは**緑トークン**を置いて場に残し、**入手済み**となります。その後、印を消します。
  rulebook_with_one: "## {team.human}が1人のとき"
  rulebook_one_human: "同じ記号に対して、続けて**2回まで回答**できます。1回目が当たりなら2回目はありません。黒マスが心配なら、2回目を見送ってもかまいません。結果は2人で共有します。"
  rulebook_with_two: "## {team.human}が2人のとき"
  rulebook_two_humans: "1回ずつ回答し、同時に公開します。当てた人は**青トークン**を1個得ます。2人が同じカードを選んでも、それぞれが得ます。"
  rulebook_spare: "尽きたら予備の赤を使います。"
  rulebook_changes: |
    # 準備
    1人が**{team.alien}**、残りの1～2人が**{team.human}**になります。前のページまでのルールに、このページの変更を加えます。準備の3と4は次のとおりです。
  rulebook_changed_round: |
    # ラウンドの進行
    {team.human}は**カード2～4枚**を横向きにします。未入手の希望品を選べば**当たり**で、そのカードに**緑トークン**を置きます。
  ending_title: "ゲーム終了と選択ルール"
  rulebook_end: |
    # ゲーム終了
    **{team.alien}の1人が品物を3つ入手した瞬間**（B面は5つ）に終了します。その手番のトークンは渡しますが、ラウンドの残りは行いません。その{team.alien}と、全色の合計で**トークンが最も多い**{team.human}の勝ちです。
  rulebook_tie: "同数の{team.human}は1分間でメモを整理し、正しい記号の多いほうが勝ちます。それも同数なら勝利を分かち合います。"
  rulebook_to_win: "勝利に必要な品物の数"
  rulebook_clock_end: |
    # ゲーム終了
    {team.alien}が**品物を8つ以上**入手するか、赤トークンを払うべきときに**1個も残っていなければ**終了です。その手番の当たりは有効です。入手済みの品物を数え、下の表で結果を見ます。
  rulebook_three: "**3人プレイ**では、トークンの多い{team.human}が勝ちます。{team.alien}に競争相手はおらず、できるだけ多くの品物を得て最高の結果を目指します。"
  rulebook_result: "結果"
  rulebook_talk: |
    # 話してよいこと
    - ボードの**単語は決して口にせず**（「最初の単語」を除く）、声や身ぶりでヒントを出しません。メモ、回答、希望品の相談も禁止です。
    - 書けるのは、言語ボードの記号と否定の横線だけです。
    - 公開後は、どの印でトークン{colour_count, plural, =1 {が増減する} other {を得る}}かだけを伝えます。
    - ルール、得点、手番の話はいつでもできます。筆談ボードを長く見せてもらうこともできます。
  rulebook_options: |
    ## 最初の単語（選択ルール）
    開始前に{human_count, plural, =1 {{team.human}が1つ} other {{team.human}が1つずつ}}単語を声に出して指定し、その記号を全員が見せてもらいます。初めて遊ぶときと、{team.human}が2人以下のときにおすすめです。

    ## 添削（選択ルール）
    2ラウンド終わるごとに、メモボードを向かい側に渡し、誤りをすべて消してもらいます。ゲームは易しくなります。{human_count, plural, =1 {} other {この場合、同数ならメモを比べずに勝利を分かち合います。}}
  rulebook_exact: |
    # 指名依頼（選択ルール）
    これは本キット独自のルールで、製品版にはありません。ゲームに慣れ、まぐれ当たりより上手な筆談で勝負したい人向けです。

    希望品を表す前に、任務カードと同じ向きで**希望品ボード**に**こっそり印**をつけます。この手番は**その希望品だけが有効**です。ボードは、誰かが当てたときだけ見せます。ほかの希望品ははずれで、未入手のままです。希望品だと明かしてもいけません。
  rulebook_exact_tables: "5人までのゲームに向いています。5人ならA面を使ってください。6～7人では赤が勝ちすぎます。"
  rulebook_side: "{side}面"
  rulebook_cells: "任務カードのマス数"
  rulebook_exact_counts: "どの任務カードでも遊べますが、標準の品物でのシミュレーションではこれが最適でした。作るには："
  rulebook_exact_kit: "**このキットは、選択ルール「指名依頼」用です。**このルールで遊んでください。記号で表した希望品だけが有効です。"
  rulebook_reminders_title: "見落としやすい点"
  rulebook_reminders: |
    - カードにトークンが置かれるまで、希望品は**未入手**です。
    - {team.alien}は各自**1色**のトークンを渡します。{team.human}にはどの色も同じ価値です。
    - 公開時は、選択ボードだけをついたての**前**に置きます。
    - メモボードは**どちらの面**でも使えます。
    - 声や身ぶりの**ヒントは禁止**です。
    - **指名依頼**（独自の選択ルール）：先に希望品にこっそり印をつけ、それだけが有効です。
  screen_table_end: |
    # ゲーム終了
    最初に**品物3つ**（B面は5つ）を得た{team.alien}と、**トークンが最多**の{team.human}がただちに勝ちます。
  screen_egyptian_turn_two: |
    # 1 · 質問
    {team.human}が時計回りに1人ずつ：

    1. 同じ単語に当てはまる**カード1～5枚を横向きに**する（B面は2～4枚）。
    2. {team.alien}が意図を推測し、記号を見せる。
    3. 各自密かに**メモ**し、カードを戻す。

    # 2 · 選択
    赤、青の順に：

    1. {team.alien}の記号を読む。
    2. 選択ボードの青い辺を{team.alien}に向け、**1マスに印**をつける。
    3. 一斉に公開。その{team.alien}の未入手の希望品なら、どれでも**トークン**を1個得る。
  screen_alien_turn_two: |
    # 1 // 教える
    {team.human}1人ごとに：

    1. 相手が**カード1～5枚**を横向きにする（B面は2～4枚）。
    2. 共通する**単語1つ**を密談で決める。
    3. その**記号**を書き、全員に見せる。

    # 2 // 頼む
    赤、青の順に：

    1. **希望品1つ**を好きな記号で表す。上の横線は「～でない」。
    2. {team.human}が各自1マスに印をつけ、一斉に公開。
    3. 自分の未入手の希望品なら**どれでも**、選んだ各人とそのカードにトークンを1個ずつ。
  screen_open: "トークンのない希望品が**未入手**です。"
  screen_exact: "**指名依頼：**先に印をつけた希望品だけが有効です。"
  screen_clock_turn: |
    # 1 · 質問
    **赤トークン**を1個払い、{team.human}ごとに：

    1. 同じ単語に合う**カード2～4枚**を横向きに。
    2. {team.alien}がその**記号**を見せる。
    3. こっそり**メモ**し、カードを戻す。

    # 2 · 依頼
    1. {team.alien}が**希望品1つ**を表す。
    2. **1マスに印**をつけて公開。
    3. 未入手の希望品なら**緑トークン**を置く。**黒マス**なら赤を1個払う。
  screen_clock_end: |
    # ゲーム終了
    **品物8つ**を入手するか、払うべき赤トークンが**残っていない**とき。
  screen_one_human: "外れたら、{team.human}は**もう1回**回答できます。"
  screen_two_humans: "当てるたびに**青トークン**1個。多いほうの{team.human}が勝ちます。"
  quick_rules: |
    # 準備
    - **{team.alien}**（3人まで）と**{team.human}**（4人まで）が向かい合って座る。
    - **品物25枚**を5×5に並べる。
    - **{team.alien}**：ついたて、筆談ボード、トークン、言語ボード1枚、スタンドに立てた任務カード1枚。その**最下段**が{team.alien}に最も近い列。
    - {team.alien}は各自**1色**を担当。2人なら赤と青。
    - **各{team.human}**：ついたて、メモボード、選択ボード（**青い辺**を{team.alien}に向ける）。
    - 話せる言語が最も多い{team.human}から開始。

    # A面とB面
    - **A・短期訪問**：横向きは1～5枚。品物3つで勝利。
    - **B・長期滞在**：横向きは2～4枚。品物5つで勝利。

    # 基本
    - **単語は決して口に出さない**。
    - ボードと任務カードはついたてに隠す。
    - 記号の**上の横線**は「～でない」。

    # 1 · {team.human}の質問
    時計回りに{team.human}が1人ずつ：

    1. 同じ単語に当てはまる**カードを横向きに**する。
    2. {team.alien}が相談して単語を決め、全員に**記号を見せる**。
    3. 各自密かに**メモ**し、カードを戻す。

    # 2 · {team.alien}の依頼
    赤、青、緑の順に：

    1. **希望品1つ**を記号で表す。教えていない記号も可。
    2. {team.human}は各自こっそり**1マスに印**をつけ、一斉に公開。
    3. **その{team.alien}の未入手の希望品ならどれでも**：選んだ各人とそのカードにトークンを1個ずつ。カードは入手済みとして場に残る。
    4. **それ以外のマス**：効果なし。

    # ゲーム終了
    - {team.alien}の1人が**品物を3つ**（B面は5つ）入手したら即終了。その{team.alien}の勝ち。
    - **トークン最多**の{team.human}も勝ち。
    - **同数なら**：1分間でメモを整理し、正しい記号が最多の人の勝ち。それも同数なら共に勝利。

    # 選択ルール
    - **最初の単語**：開始前に{team.human}が1つずつ単語を指定し、全員がその記号を見る。
    - **添削**：2ラウンド終わるごとに{team.alien}がメモの誤りを消す。トークン同数なら共に勝利。

    # 2～3人
    - {team.alien}は1人。**B面の緑**マスを使い、入手した品物に緑トークンを置く。
    - **赤トークン9個**が残り時間。毎ラウンド1個払う。
    - **黒マス**が選ばれたら、選んだ人数に関係なくもう1個払う。
    - **{team.human}が1人**：続けて2回まで回答。1回目が当たりなら2回目はなし。見送りも可。
    - **{team.human}が2人**：当たりには青トークン（尽きたら予備の赤）。多いほうの勝ち。
    - **終了**：品物を8つ入手するか、払うべき赤トークンがないとき。
    - **2人の成績**：0～3 まったく通じない、4～5 あまり通じない、6～7 あと一歩、8 完全に通じた。
  earth_credits: |
    **非公式キットです**。First ContactはDamir Khousnatdinovがデザインし、2019年にCosmodrome GamesとHUCH!が出版しました。作者と出版社は本キットに関与していません。本キットは原作の文章や絵を使用していません。気に入ったら、ぜひ製品版をお求めください。

    xenodeck {version}（MITライセンス）とその独自のイラストで作成。その他の絵：Twemoji（Twitter, Inc.およびその他の貢献者）、CC BY 4.0（creativecommons.org/licenses/by/4.0）、輪郭線を追加。書体：Alegreya Sans、Rubik、Chakra Petch、Noto Sans CJK、FiraGO（SIL Open Font License）。
  earth_idea: |
    # ゲームの概要
    町はずれに円盤が着陸しました。乗組員はおみやげを求めて銀河を越えてきました。{team.human}も喜んで渡すつもりですが、どんな辞書も役に立ちません。

    そこで{team.human}は品物を示して、{team.alien}の文字を1つずつ覚えていきます。{team.alien}は欲しいものを書き、世界中がかたずをのんで見守ります。

    # 勝者は2人
    **{team.alien}**の側では、最初に希望品を3つ受け取った人が勝ちます。**{team.human}**の側では、その時点で好意トークンが最も多い人が勝ちます。

    **ボードの単語は、誰も口に出してはいけません**。意味を伝える手段は、横向きにしたカードと、書いた記号だけです。
  deck_example_setup: "**任務カードは、{team.alien}から見た場の地図です**。最下段が{team.alien}に最も近い列にあたります。この例では、赤の希望品は{example.wishes}です。空白のマスの品物は、誰も欲しがっていません。"
  deck_example_round_1: "{team.human}が「**{example.word}**」を知るため、{example.turned}を横向きに。"
  deck_example_round_2: "{team.alien}が記号を提示。後で赤は{example.wish}を「**{example.clue}**」と表現。"
  deck_example_round_3: "{example.wish}を選んだ人はトークンを獲得。{example.miss}は青の希望品なので、選んでも何もなし。"
  deck_example_not: "『{word}』でない"
  deck_example_few: "第1ラウンドで赤トークンを1個払います。{example.wish}が欲しい{team.alien}は「**{example.clue}**」と書きます。1人だけの{team.human}は{example.miss}を選びましたが、黒マスだったので2個目の赤トークンを失います。2回目の回答は{example.wish}で、そこに緑トークンを置きます。"
  named_example_two: "第1ラウンドで赤トークンを1個払います。{example.wish}が欲しい{team.alien}は「**{example.clue}**」と書きます。{team.human}の1人は黒マスの{example.miss}を選び、2個目の赤を失います。もう1人は{example.wish}を当てて青トークンを得て、カードには緑を置きます。"
  unnamed_example_round_1: "{team.human}がある単語を知るため、当てはまるカード3枚を横向きに。"
  unnamed_example_round_2: "{team.alien}が記号を提示。後で赤は希望品を表現。**上の横線**は「～でない」。"
  unnamed_example_round_3: "赤の希望品を選んだ人はトークンを獲得。青の希望品は、選んでも何もなし。"
  unnamed_example_few: "第1ラウンドで赤トークンを1個払います。{team.alien}は希望品を記号2つで表します。1人だけの{team.human}は黒マスを選び、2個目の赤トークンを失います。2回目の回答は緑のマスで、そのカードに緑トークンを置きます。"
  unnamed_example_two: "第1ラウンドで赤トークンを1個払います。{team.alien}は希望品を記号2つで表します。{team.human}の1人は黒マスを選び、2個目の赤トークンを失います。もう1人は希望品を当てて青トークンを得て、カードには緑トークンを置きます。"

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
  strings.cover_entry: "24183622"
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
