format: 1
credit: "ترجمه نموذج لغوي، ولم يراجعه بشر. (model-translated)"

pack:
  name: "اللقاء الأول"

words:
  alive: "حي"
  big: "كبير"
  food: "طعام"
  danger: "خطر"
  round: "مستدير"
  solid: "صلب"
  liquid: "سائل"
  sharp: "حاد"
  human: "إنسان"
  plant: "نبات"
  tool: "أداة"
  weapon: "سلاح"
  metal: "معدن"
  beautiful: "جميل"
  clothing: "ملابس"
  long: "طويل"
  lightweight: "خفيف"
  bright: "ساطع"
  flying: "يطير"
  valuable: "ثمين"
  warm: "دافئ"
  defence: "دفاع"
  knowledge: "معرفة"
  fast: "سريع"
  power: "قوة"

objects:
  elephant: "فيل"
  ox: "ثور"
  key: "مفتاح"
  ring: "خاتم"
  pyramid: "هرم"
  sarcophagus: "تابوت"
  bee: "نحلة"
  falcon: "صقر"
  pharaoh: "فرعون"
  farmer: "فلاح"
  hippo: "فرس النهر"
  lion: "أسد"
  shirt: "قميص"
  gloves: "قفازات"
  horse: "حصان"
  giraffe: "زرافة"
  bowl: "وعاء"
  well: "بئر"
  house: "بيت طيني"
  wall: "سور"
  scorpion: "عقرب"
  pufferfish: "سمكة منتفخة"
  hammer: "مطرقة"
  sundial: "ساعة شمسية"
  butterfly: "فراشة"
  duck: "بطة"
  chair: "كرسي"
  boomerang: "بومرانغ"
  lightning: "برق"
  desert: "صحراء"
  sphinx: "أبو الهول"
  stone-tablet: "لوح حجري"
  obelisk: "مسلة"
  cloud: "سحابة"
  mouse: "فأر"
  cat: "قطة"
  reed-boat: "قارب قصب"
  river: "نهر"
  chariot: "عربة حربية"
  grapes: "عنب"
  temple: "معبد"
  vase: "مزهرية"
  needle: "إبرة"
  saw: "منشار"
  fortress: "حصن"
  shield: "ترس"
  lotus: "لوتس"
  leaves: "أوراق جافة"
  flute: "ناي"
  reed-pen: "قلم قصب"
  oven: "فرن"
  oil-lamp: "مصباح زيت"
  fish: "سمكة"
  meat: "لحم"
  papyrus: "نبات البردي"
  palm: "نخلة"
  wheat: "قمح"
  cucumber: "خيارة"
  mirror: "مرآة"
  pearl: "لؤلؤة"
  queen: "ملكة"
  throne: "عرش"
  scribe: "كاتب"
  mummy: "مومياء"
  fire: "نار"
  torch: "مشعل"
  soldier: "جندي"
  dancer: "راقصة"
  honey: "عسل"
  rain: "مطر"
  axe: "فأس"
  arrow: "سهم"
  comet: "مذنّب"
  whirlwind: "زوبعة"
  watermelon: "بطيخ"
  egg: "بيضة"
  cobra: "كوبرا"
  crocodile: "تمساح"
  crown: "تاج"
  gold: "ذهب"
  scarab: "جعران"
  worm: "دودة"
  spear: "رمح"
  sword: "سيف"
  dress: "فستان"
  fan: "مروحة"
  sun: "شمس"
  drum: "طبل"
  necklace: "قلادة"
  gem: "جوهرة"
  armour: "درع"
  amulet: "تميمة"
  rainbow: "قوس قزح"
  moon: "قمر"
  cloak: "عباءة"
  belt: "حزام"
  turtle: "سلحفاة"
  hedgehog: "قنفذ"
  leopard: "نمر"
  dog: "كلب"
  ladder: "سلّم"
  rope: "حبل"
  perfume: "عطر"
  drop: "قطرة ماء"
  map: "خريطة"
  basket: "سلة"
  soup: "حساء"
  wave: "موجة عاتية"
  bow: "قوس"
  poison: "سم"
  owl: "بومة"
  flamingo: "فلامنغو"
  scales: "ميزان"
  cauldron: "مرجل"
  dagger: "خنجر"
  mace: "هراوة"
  log: "جذع شجرة"
  rose: "وردة"
  chain: "سلسلة"
  sceptre: "صولجان"

strings:
  rules_name: "القواعد"
  slug_front: "{components}  ·  الورقة {sheet} من {sheets}، الوجه  ·  قُصّ من هذه الجهة  ·  البذرة {seed}"
  slug_back: "{components}  ·  الورقة {sheet} من {sheets}، الظهر"
  slug_blank: "الورقة {sheet} من {sheets}، الظهر  ·  فارغ لتبقى الصفحات التالية متقابلة"
  cover_title: "الغلاف والمحتويات والتجميع"
  cover_contents: "محتويات المجموعة"
  cover_steps: |
    # الطباعة
    1. اختر **الحجم الفعلي** (100%)، لا «ملاءمة الصفحة»، وتحقق من المسطرة أدناه.
  cover_duplex_long: "2. اطبع كل الصفحات **على الوجهين**، مع القلب على **الحافة الطويلة**. جرّب أولًا ورقة بطاقات واحدة، وافحصها أمام الضوء."
  cover_duplex_short: "2. اطبع كل الصفحات **على الوجهين**، مع القلب على **الحافة القصيرة**. جرّب أولًا ورقة بطاقات واحدة، وافحصها أمام الضوء."
  cover_manual_any: "2. اطبع **fronts.pdf** على وجه واحد. أعد الرزمة إلى الطابعة، واطبع **backs.pdf**. جرّب ذلك أولًا ببضع أوراق عادية."
  cover_fold_any: "2. اطبع على **وجه واحد**. قُصّ كل وجه مع ظهره، واطوِ عند الخط المتقطع بينهما، ثم **ألصقهما**."
  cover_cards_any: "2. كل صفحة جهة واحدة، وكل وجه يليه ظهره. تتولى **المطبعة** ترتيبها وقصّها عند حدود التشذيب."
  cover_ruler: "يجب أن يكون طول هذه المسطرة 100 مم."
  cover_seed: "البذرة {seed}"
  cover_seed_hint: "البذرة والخيارات نفسها تطبع المجموعة نفسها."
  quick_title: "القواعد المختصرة"
  calibration_name: "معايرة الطابعة"
  calibration_print_long: |
    # طابِق الظهر مع الوجه
    1. اطبع هذه الورقة **على الوجهين** **بالحجم الفعلي** (100%)، مع القلب على **الحافة الطويلة**. استخدم ورقًا عاديًا، والدرج الذي تطبع منه البطاقات.
  calibration_print_short: |
    # طابِق الظهر مع الوجه
    1. اطبع هذه الورقة **على الوجهين** **بالحجم الفعلي** (100%)، مع القلب على **الحافة القصيرة**. استخدم ورقًا عاديًا، والدرج الذي تطبع منه البطاقات.
  calibration_read: |
    2. ارفعها أمام نافذة أو مصباح، و**هذه الجهة نحوك**.
    3. يظهر خط مستقيم من خلال كل من المقاييس الأربعة. اقرأ موضع **تقاطعه مع الخط المائل** لأقرب عُشر. انتبه لإشارة السالب.
    4. شغّل الأمر أدناه مع اسم لطابعتك، وأدخل قيم A وB وC وD.
  calibration_missed: |
    ## إذا وقع خط خارج مقياسه
    انحراف طابعتك يتجاوز {range} مم. أعد طباعة الورقة بتصحيح تقريبي، كما يشرح دليل الطباعة.
  calibration_back: "الظهر. اقرأ الورقة من الجهة الأخرى."
  objects_name: "بطاقات الأشياء"
  tasks_name: "بطاقات المهام"
  languages_name: "ألواح اللغات"
  notes_name: "ألواح الملاحظات"
  choices_name: "ألواح الاختيار"
  screens_name: "الحواجز"
  writing_name: "لوح الكتابة"
  wish_board_name: "لوح الأمنية"
  stand_name: "حامل البطاقة"
  tokens_name: "قطع الامتنان"
  box_name: "علبة البطاقات"
  note_pad_name: "أوراق الملاحظات"
  choice_pad_name: "أوراق الاختيار"
  deal_name: "السيناريو"
  language_number: "اللغة {language.id}"
  negation_hint: "الخط فوق الرمز يعني «لا»."
  notes_title: "لوح الملاحظات"
  notes_front: "الوجه"
  notes_back: "الظهر {number}"
  notes_sorted: "أ–ي"
  notes_unknown: "رموز مجهولة"
  choices_title: "لوح الاختيار"
  choices_far: "الصف البعيد، جهة ال{team.aliens.genitive}"
  choices_near: "الصف القريب، جهتك"
  writing_title: "لوح الكتابة"
  writing_bottom: "هذه الحافة إلى الأسفل"
  wish_board_title: "لوح الأمنية"
  stand_title: "حامل البطاقة"
  stand_cut: "قُصّ"
  stand_steps: "قُصّ الشقين. اطوِ عند الخط المتقطع، وافتح الحامل على شكل V، وضع بطاقة المهمة في الشقين."
  egyptians: "ال{team.humans}"
  aliens: "ال{team.aliens}"
  cell_R: "أمنية الأحمر"
  cell_B: "أمنية الأزرق"
  cell_G: "أمنية الأخضر"
  cell_X: "تكلّف وقتًا مع 2–3 لاعبين"
  pad_name: "الاسم"
  note_pad_title: "الملاحظات"
  choice_pad_title: "الاختيارات"
  choice_pad_hint: "شبكة لكل تخمين. وجّه الأسهم نحو ال{team.aliens.genitive}."
  box_line: |
    2–7 لاعبين
    من سن 12
  box_table_line: "{table.players, plural, one {للاعب واحد} two {للاعبَين اثنين} few {لـ# لاعبين} many {لـ# لاعبًا} other {لـ# لاعب}}\nمن سن 12"
  box_count: "{count, plural, one {# بطاقة} two {# بطاقتان} few {# بطاقات} many {# بطاقة} other {# بطاقة}}"
  box_glue: "غراء"
  box_steps: "قُصّ الخطوط المتصلة. حزّز الخطوط المتقطعة واطوِها، وألصق اللسان الجانبي، ثم أدخل الطرفين."
  layout_title: "الطاولة"
  wishes_title: "الأمنيات"
  deal_public: "للجميع"
  deal_secret: "لل{team.aliens.genitive} فقط"
  deal_other: "الظهر: {object.other}"
  deal_table: "{table.aliens, plural, one {{team.alien} واحد} two {اثنان من ال{team.aliens.genitive}} few {# {team.aliens.genitive}} many {# من ال{team.aliens.genitive}} other {# {team.alien}}}  ·  {table.egyptians, plural, one {{team.human} واحد} two {اثنان من ال{team.humans.genitive}} few {# {team.humans.genitive}} many {# من ال{team.humans.genitive}} other {# {team.human}}}  ·  الوجه {table.side}  ·  البذرة {seed}"
  deal_layout_steps: "رتّبوا هذه البطاقات كما في الصورة، ثم العبوا كالمعتاد. يبيّن الخط الصغير ما على ظهر كل بطاقة."
  deal_card_foot: "هذه الحافة هي الأقرب إليكم"
  deal_wishes_steps: |
    # أخفوا هذه الورقة
    البطاقة التي على اليمين معدّة لهذه الطاولة. قصّوها وضعوها في الحامل **وحافتها المعلّمة إلى الأسفل**. وخلافًا لسائر بطاقات المهام، لا يجوز تدويرها.

    تُظهر الصورة أعلاه الأمنيات نفسها على الأشياء، كما ترونها من مقاعدكم.
  screen_silence: |
    # تذكّر
    لا تنطق **الكلمات** أبدًا، وأبقِ لوحيك مخفيين.

    **الخط فوق** الرمز يعني «لا».

    انسخ الرموز التي لا تعرفها في **الصف السفلي** من لوح ملاحظاتك.
  screen_egyptian_turn: |
    # 1 · اسأل
    كل {team.human} بدوره، مع عقارب الساعة:

    1. **أدِر 1–5 بطاقات** تجمعها كلمة واحدة (2–4 في الوجه B).
    2. يعرض ال{team.aliens} الرمز الذي يظنون أنك تقصده.
    3. **يدوّنه** الجميع سرًا. أعد البطاقات إلى وضعها.

    # 2 · اختر
    للأحمر، ثم الأزرق، ثم الأخضر:

    1. اقرأ رموز ال{team.alien}.
    2. **حدّد خانة واحدة** في لوح الاختيار، وحافته الزرقاء نحو ال{team.aliens.genitive}.
    3. اكشفوا معًا. إن أصبت أمنية متبقية لهذا ال{team.alien} كسبت **قطعة**.
  screen_egyptian_end: |
    # النهاية
    حين ينال {team.alien} **3 أشياء** (5 في الوجه B). يفوز ال{team.human} صاحب **أكثر القطع**.

    # 2–3 لاعبين
    سلّموا **8 أشياء** قبل نفاد القطع الحمراء التسع.
  screen_alien_card: |
    # بطاقة المهمة
    **صفها السفلي** هو صف الأشياء الأقرب إليك.

    الخانات التي بلونك هي **أمنياتك**.

    لا تنطق **الكلمات** أبدًا، ولا تُشِر إلى شيء.
  screen_alien_turn: |
    # 1 // علّموا
    لكل {team.human} بدوره:

    1. يدير **1–5 بطاقات** (2–4 في الوجه B).
    2. اتفقوا سرًا على **كلمة واحدة** تجمع البطاقات.
    3. ارسموا **رمزها** واعرضوه على الجميع.

    # 2 // تمنَّوا
    الأحمر، ثم الأزرق، ثم الأخضر:

    1. صِف **أمنية واحدة** بأي رموز. الخط فوق الرمز يعني «لا».
    2. يحدّد كل {team.human} خانة، ثم يكشفون معًا.
    3. عن **أي** أمنية متبقية لك: قطعة لكل من اختارها، وقطعة على البطاقة.
  screen_alien_end: |
    # النهاية
    أول {team.alien} ينال **3 أشياء** (5 في الوجه B) يفوز فورًا.

    # 2–3 لاعبين
    العب **بالأخضر** في الوجه B. ادفع قطعة حمراء كل جولة، وأخرى إذا اختيرت خانة سوداء.
  cover_line: "2–7 لاعبين  ·  من سن 12  ·  اطبع والعب"
  cover_table_line: "{table.players, plural, one {للاعب واحد} two {للاعبَين اثنين} few {لـ# لاعبين} many {لـ# لاعبًا} other {لـ# لاعب}}  ·  من سن 12  ·  اطبع والعب"
  contents_objects: "{count, plural, one {بطاقة أشياء} two {بطاقتا أشياء} few {بطاقات أشياء} many {بطاقة أشياء} other {بطاقة أشياء}}"
  contents_tasks: "{count, plural, one {بطاقة مهمة} two {بطاقتا مهام} few {بطاقات مهام} many {بطاقة مهام} other {بطاقة مهام}}"
  contents_languages: "{count, plural, one {لوح لغة} two {لوحا لغة} few {ألواح لغة} many {لوح لغة} other {لوح لغة}}"
  contents_notes: "{count, plural, one {لوح ملاحظات} two {لوحا ملاحظات} few {ألواح ملاحظات} many {لوح ملاحظات} other {لوح ملاحظات}}"
  contents_choices: "{count, plural, one {لوح اختيار} two {لوحا اختيار} few {ألواح اختيار} many {لوح اختيار} other {لوح اختيار}}"
  contents_screens: "{count, plural, one {حاجز} two {حاجزان} few {حواجز} many {حاجزًا} other {حاجز}}"
  contents_writing: "{count, plural, one {لوح كتابة} two {لوحا كتابة} few {ألواح كتابة} many {لوح كتابة} other {لوح كتابة}}"
  contents_wish_board: "{count, plural, one {لوح أمنية} two {لوحا أمنية} few {ألواح أمنية} many {لوح أمنية} other {لوح أمنية}}"
  contents_stand: "{count, plural, one {حامل بطاقة} two {حاملا بطاقة} few {حوامل بطاقات} many {حامل بطاقة} other {حامل بطاقة}}"
  contents_rules: "{count, plural, one {كتيب قواعد} two {كتيبا قواعد} few {كتيبات قواعد} many {كتيب قواعد} other {كتيب قواعد}}"
  contents_box: "{count, plural, one {علبة بطاقات} two {علبتا بطاقات} few {علب بطاقات} many {علبة بطاقات} other {علبة بطاقات}}"
  contents_note_pad: "{count, plural, one {ورقة ملاحظات} two {ورقتا ملاحظات} few {أوراق ملاحظات} many {ورقة ملاحظات} other {ورقة ملاحظات}}"
  contents_choice_pad: "{count, plural, one {ورقة اختيار} two {ورقتا اختيار} few {أوراق اختيار} many {ورقة اختيار} other {ورقة اختيار}}"
  contents_tokens: "{count, plural, one {قطعة امتنان} two {قطعتا امتنان} few {قطع امتنان} many {قطعة امتنان} other {قطعة امتنان}}"
  cover_extras: |
    ## تحتاج أيضًا إلى
    مقص أو قاطعة ورق، وقلم رصاص وممحاة لكل لاعب. وإن غلّفت الألواح، فاستخدم بدل أقلام الرصاص 5 أقلام قابلة للمسح.
  cover_table_extras: "## تحتاج أيضًا إلى\nطاولة بقياس **{space.length} × {space.depth} سم**، ومقص، وقلم رصاص وممحاة لكل لاعب. وللألواح المغلّفة أقلام قابلة للمسح."
  cover_cut_edges: "**قُصّ من جهة الوجه**، على طول حواف كل مكوّن."
  cover_glue_apart: "المكوّن الأكبر من أن يُطوى يُطبع على **وجهين منفصلين**. ألصقهما ظهرًا لظهر."
  cover_screens_single: "**الحواجز:** حزّز بين العلامات الصغيرة على الحافتين الطويلتين، واطوِ الجناحين نحو الجهة غير المطبوعة."
  cover_screens_slotted: "**الحواجز:** قُصّ الخطوط السميكة، وركّب جناحين على كل واجهة بزاوية قائمة والصور إلى الخارج. افتح جناحَي حاجز ال{team.aliens.genitive} حتى يبلغ عرضه ثلاثة أضعاف."
  cover_stand: "**الحامل:** قُصّ الشقين، واطوِه **بزاوية قائمة** كزاوية البطاقة. تستقر بطاقة المهمة في الشقين."
  cover_single_any: "2. اطبع على **وجه واحد**. يصبح كل وجه من الأشياء واللغات والمهام مكوّنًا مستقلًا، فيزيد العدد على المذكور هنا."
  cover_assembly: |
    3. يكفي الورق العادي للقواعد. وللباقي استخدم أسمك **ورق مقوّى** تقبله طابعتك، 200 غ/م² أو أكثر.

    # التجميع
    1. **قُصّ من جهة الوجه**، من علامة إلى علامة. خط القص مشترك بين كل جارين، وتدل علامات التقاطع الصغيرة على الزوايا.
    2. **البطاقات** تدوم أطول في أغلفة. مقاس بطاقات الأشياء {card.width} × {card.height} مم.
    3. **الألواح** تصلح كما هي لأقلام الرصاص. وللأقلام القابلة للمسح، غلّف حراريًا ألواح الملاحظات والاختيار والكتابة.
    4. **الحواجز:** حزّز الخطين المتقطعين، واطوِ الجناحين نحو جهة النص.
    5. **الحامل:** قُصّ الشقين، واطوِ عند الخط المتقطع، وافتحه على شكل V. تستقر بطاقة المهمة في الشقين.
    6. **القطع:** قُصّ الورقة شرائط، ثم الشرائط مربعات.

    تلي **القواعد** هذه الصفحة. أبقِ القواعد المختصرة على الطاولة.
  cover_credits: "**مجموعة غير رسمية.** لعبة First Contact من تصميم Damir Khousnatdinov، ونشرتها Cosmodrome Games وHUCH!‎ عام 2019. لا صلة لهم بهذه المجموعة، وليس فيها شيء من نصوصهم أو رسومهم. إن أعجبتك فاشترِ لعبتهم.\n\nأُعدّت ببرنامج xenodeck {version} (رخصة MIT) وبرسومه الخاصة. الصور الأخرى برخصة CC BY 4.0 (creativecommons.org/licenses/by/4.0)، وهي Twemoji، من Twitter, Inc.‎ ومساهمين آخرين، مع إضافة حد خارجي. الخطوط: Alegreya Sans وCinzel وChakra Petch وFiraGO، برخصة SIL Open Font License."
  many_players: "4–7 لاعبين"
  few_players: "2–3 لاعبين"
  all_players: "2–7 لاعبين"
  setup_title: "طريقة اللعب"
  rules_idea: |
    # الفكرة
    هبط طبق طائر على ضفة النيل. يريد طاقمه أن يعود ببعض الأشياء، ويسرّ ال{team.humans.genitive} أن يلبّوا طلبه، لكن الطرفين لا يفهم أحدهما الآخر.

    لذا يشير ال{team.humans} إلى الأشياء ويتعلمون كتابة ال{team.aliens.genitive} رمزًا رمزًا. ثم يكتب ال{team.aliens} ما يريدون، ويأملون خيرًا.

    # فائزان
    يفوز من ال{team.aliens.genitive} أول **{team.alien}** ينال 3 أشياء من أمنياته. ويفوز من ال{team.humans.genitive} **ال{team.human}** الذي جمع حتى ذلك الحين أكبر عدد من قطع الامتنان.

    **لا يجوز لأحد نطق الكلمات المكتوبة على الألواح.** لا تفاهم إلا بتدوير البطاقات وكتابة الرموز.
  example_egyptians: "هنا يجلس ال{team.humans}"
  example_aliens: "هنا يجلس ال{team.aliens}"
  example_setup: "**بطاقة المهمة خريطة للطاولة** كما يراها ال{team.aliens}: صفها السفلي هو الأقرب إليهم. هنا يتمنى الأحمر الفيل والقمر والعسل والخنجر. ولا أحد يريد ما يقع في خانة فارغة."
  rules_setup: |
    # التحضير
    1. شكّلوا فريقين واجلسوا متقابلين: حتى **3 {team.aliens.genitive}** وحتى **4 {team.humans.genitive}**. الأفضل اثنان من ال{team.aliens.genitive} مع اثنين أو ثلاثة من ال{team.humans.genitive}.
    2. اخلطوا بطاقات الأشياء، ورتّبوا **25 منها في شبكة 5×5**، كلها في وضع قائم.
    3. يتشارك ال{team.aliens} حاجزهم ولوح الكتابة والقطع و**لوح لغة** عشوائيًا. يأخذ كل منهم لونًا، وإن كانا اثنين لعبا بالأحمر والأزرق.
    4. يسحبون **بطاقة مهمة** ويضعونها في الحامل خلف حاجزهم، بأي حافة إلى الأعلى. يلزم للفوز 3 أشياء في **الوجه A** (الزيارة الخاطفة)، و5 في **الوجه B** (الإقامة الطويلة).
    5. يأخذ كل {team.human} **حاجزًا** و**لوح ملاحظات** و**لوح اختيار** يوجّه حافته الزرقاء نحو ال{team.aliens.genitive}. وجوه ألواح الملاحظات متماثلة، ولكل ظهر ترتيبه الخاص كي لا تفضح حركة اليد شيئًا.
    6. يبدأ ال{team.human} الذي يتكلم أكبر عدد من اللغات.

    ## الكلمات الأولى (اختياري)
    قبل اللعب، يذكر كل {team.human} كلمة واحدة، فيعرض ال{team.aliens} رمزها على الجميع. افعلوا ذلك في أول لعبة، وكلما كان ال{team.humans} اثنين فقط.
  round_title: "سير الجولة"
  rules_round: |
    # 1 · ال{team.humans} يسألون
    يلعب كل {team.human} دورًا واحدًا، مع عقارب الساعة:

    1. فكّر في كلمة من لوح ملاحظاتك. **أدِر من 1 إلى 5 بطاقات** بالعرض (من 2 إلى 4 في الوجه B) تنطبق عليها كلها تلك الكلمة.
    2. يتفق ال{team.aliens} سرًا على الكلمة الواحدة التي يبدو أنك تقصدها، ويرسمون رمزها على لوح الكتابة، و**يعرضونه على الجميع**.
    3. **يدوّن كل {team.human} الرمز** سرًا عند الكلمة التي يظن أنه يعنيها. أعد البطاقات إلى وضعها.

    قد يسيء ال{team.aliens} فهمك، فاستعد لتعديل ملاحظاتك. الصف السفلي من لوح الملاحظات للرموز التي لم تعرف موضعها بعد.

    # 2 · ال{team.aliens} يتمنون
    يلعب الأحمر دورًا واحدًا، ثم الأزرق، ثم الأخضر:

    1. صِف **إحدى أمنياتك** برمز أو أكثر، سواء سبق تعليم هذه الرموز أم لا. **الخط الأفقي فوق** الرمز يعني «لا».
    2. **يحدّد كل {team.human} خانة واحدة** سرًا في لوح اختياره، ثم يكشف الجميع معًا.
    3. أعطِ **قطعة** لكل {team.human} اختار أي أمنية متبقية لك، ولو لم تكن التي وصفتها.
    4. ضع قطعة أيضًا على كل بطاقة منها، فتبقى على الطاولة وتُعدّ **مسلَّمة**. يمكن تسليم عدة أشياء في دور واحد.

    لا أثر لاختيار أمنية {team.alien} آخر، أو شيء لا يتمناه أحد.
  example_flying: "يطير"
  example_not_flying: "لا يطير"
  example_alive: "حي"
  example_big: "كبير"
  example_sharp: "حاد"
  example_metal: "معدن"
  example_clock: "الساعة"
  example_round_1: "يريد {team.human} أن يتعلم كلمة **يطير**، فيدير البومة والنحلة والفراشة."
  example_round_2: "يعرض ال{team.aliens} رمزها. ولاحقًا يتمنى الأحمر الفيل، فيكتب **حي، كبير، لا يطير**."
  example_round_3: "يختار {team.human} الفيل فيكسب قطعة. ويختار آخر الحصان، لكنه أمنية الأزرق، فلا يكسب شيئًا."
  rules_end: |
    # النهاية
    تنتهي اللعبة **لحظة ينال {team.alien} 3 أشياء** (5 في الوجه B). يفوز ذلك ال{team.alien}، ويفوز كذلك ال{team.human} صاحب أكثر القطع. يُمنح ال{team.humans} المتعادلون دقيقة لتنقيح ملاحظاتهم، ويفوز من لديه رموز صحيحة أكثر. فإن بقي التعادل تقاسموا الفوز.

    ## التصحيح (اختياري)
    بعد كل جولتين، يطّلع ال{team.aliens} على ألواح الملاحظات ويمحون كل تدوين خاطئ، فتصبح اللعبة أسهل. في هذه الحالة يتقاسم ال{team.humans} المتعادلون الفوز دون مقارنة الملاحظات.
  few_title: "سباق مع الزمن"
  rules_few: |
    # التحضير
    لاعب واحد هو **ال{team.alien}**، والباقون (واحد أو اثنان) هم **ال{team.humans}**. حضّروا والعبوا كما في الصفحتين السابقتين، مع هذه التغييرات:

    - استخدموا **الوجه B** من بطاقة المهمة. الخانات **الخضراء** هي أمنيات ال{team.alien}، وتُعدّ الحمراء والزرقاء فارغة.
    - يصفّ ال{team.alien} **9 قطع حمراء** لتكون الساعة، ويميّز الأشياء المسلَّمة بقطع **خضراء**.

    # الجولة
    1. **ادفعوا قطعة حمراء** من الساعة.
    2. يدير كل {team.human} من 2 إلى 4 بطاقات، ويُعرض عليه رمز.
    3. يصف ال{team.alien} أمنية واحدة، ويحدّد ال{team.humans} اختياراتهم.
    4. كلما اختار {team.human} واحد على الأقل **خانة سوداء**، ادفعوا قطعة حمراء **إضافية واحدة**.

    ## مع {team.human} واحد
    لك **تخمينان** متتاليان. يسقط الثاني إذا أصاب الأول. ولك أيضًا أن تتنازل عنه خشية خانة سوداء.

    ## مع اثنين من ال{team.humans.genitive}
    لكل منكما تخمين واحد، وتكشفان معًا. يكافئ ال{team.alien} الإصابة بقطعة **زرقاء**، أو بحمراء فائضة إذا نفدت الزرقاء.

    # النهاية
    تنتهي اللعبة عند تسليم **8 أشياء**، أو حين يجب دفع قطعة حمراء **ولم يبقَ منها شيء**.
  example_few: "تكلّف الجولة الأولى قطعة حمراء. يتمنى ال{team.alien} الخنجر، فيكتب **حاد، معدن**. يجرّب ال{team.human} الوحيد الفأس: خانة سوداء، فتضيع قطعة حمراء ثانية. وتخمينه الثاني هو الخنجر، فتوضع عليه قطعة خضراء."
  score_title: "اللاعبان يتقاسمان النتيجة"
  score_1: "لا تفاهم"
  score_2: "تفاهم ضعيف"
  score_3: "تفاهم وشيك"
  score_4: "تفاهم تام"
  rules_three: "عُدّوا الأشياء المسلَّمة. أما **مع ثلاثة لاعبين** فيفوز ال{team.human} الذي لديه قطع أكثر."
  rulebook_teams: |
    # التحضير
    1. شكّلوا فريقين واجلسوا متقابلين: حتى **3 {team.aliens.genitive}** وحتى **4 {team.humans.genitive}**. الأفضل اثنان من ال{team.aliens.genitive} مع اثنين أو ثلاثة من ال{team.humans.genitive}.
  rulebook_table: |
    # التحضير
    1. اجلسوا متقابلين: في جهة **{table.aliens, plural, one {{team.alien} واحد} two {اثنان من ال{team.aliens.genitive}} few {# {team.aliens.genitive}} many {# من ال{team.aliens.genitive}} other {# {team.alien}}}**، وفي الأخرى **{table.egyptians, plural, one {{team.human} واحد} two {اثنان من ال{team.humans.genitive}} few {# {team.humans.genitive}} many {# من ال{team.humans.genitive}} other {# {team.human}}}**.
  rulebook_players: "{players, plural, one {لاعب واحد} two {لاعبان} few {# لاعبين} many {# لاعبًا} other {# لاعب}}"
  rulebook_objects: "2. اخلطوا بطاقات الأشياء، ورتّبوا **25 منها في شبكة 5×5**، كلها في وضع قائم."
  rulebook_aliens: |
    3. يتشارك ال{team.aliens} حاجزهم ولوح الكتابة و**لوح لغة** عشوائيًا. يأخذ كل منهم لونًا و**قطع ذلك اللون**، وإن كانا اثنين لعبا بالأحمر والأزرق.
    4. اتفقوا على وجه: يلزم للفوز 3 أشياء في **الوجه A** (الزيارة الخاطفة)، و5 في **الوجه B** (الإقامة الطويلة). يسحب ال{team.aliens} **بطاقة مهمة** ويضعونها في الحامل خلف حاجزهم، بأي حافة إلى الأعلى.
  rulebook_alien: |
    3. يأخذ ال{team.alien} حاجزًا ولوح الكتابة و**لوح لغة** عشوائيًا والقطع، ويصفّ خلف الحاجز **9 قطع حمراء** لتكون الساعة.
    4. يسحب **بطاقة مهمة** ويضع **الوجه B** في الحامل خلف الحاجز، بأي حافة إلى الأعلى. الخانات **الخضراء** أمنيات، و**السوداء** تكلّف وقتًا، وما عداها يُعدّ فارغًا.
  rulebook_humans: "5. يأخذ كل {team.human} **حاجزًا** ويضع خلفه **لوح ملاحظات** و**لوح اختيار**. استخدم **أي جهة** من لوح الملاحظات والتزم بها. الوجه أسهل، ولكل ظهر ترتيبه الخاص كي لا تفضح حركة اليد شيئًا. قرّب لوح الملاحظات حتى يلامس الحاجز ليبقى مخفيًا."
  rulebook_first_player: "6. يبدأ كل جولة ال{team.human} الذي يتكلم أكبر عدد من اللغات."
  rulebook_blank: "الخانات السوداء وخانات اللون الذي لا يلعب به أحد تُعدّ فارغة."
  rulebook_goal: |
    # الهدف
    تعاونوا على تسليم **8 أشياء** يتمناها ال{team.alien} قبل أن ينفد الوقت. أمامكم تسع جولات على الأكثر.
  rulebook_map: "**بطاقة المهمة خريطة للطاولة** كما يراها ال{team.alien}: صفها السفلي هو الأقرب إليه. كل خانة خضراء تدل على شيء يتمناه."
  rulebook_ask: |
    # 1 · ال{team.humans} يسألون
    يلعب كل {team.human} دورًا واحدًا، مع عقارب الساعة:

    1. فكّر في كلمة من لوح ملاحظاتك. **أدِر من 1 إلى 5 بطاقات** بالعرض (من 2 إلى 4 في الوجه B) تنطبق عليها كلها تلك الكلمة، ولو كانت عليها قطعة.
    2. يتفق ال{team.aliens} سرًا على أنسب كلمة بالإشارة إليها في لوح اللغة، ويرسمون رمزها على لوح الكتابة، و**يعرضونه على الجميع**.
    3. **يدوّن كل {team.human} الرمز** سرًا عند الكلمة التي يظن أنه يعنيها. أعد البطاقات إلى وضعها.
  rulebook_notes: "قد يُساء فهمك، فعدّل ملاحظاتك متى شئت. الصف السفلي من لوح الملاحظات للرموز التي لم تعرف موضعها بعد."
  rulebook_order: |
    # 2 · ال{team.aliens} يتمنون
    يلعب الأحمر دورًا واحدًا، ثم الأزرق، ثم الأخضر. تظل الأمنية **متبقية** حتى توضع قطعة على بطاقتها.
  rulebook_order_two: |
    # 2 · ال{team.aliens} يتمنون
    يلعب الأحمر دورًا واحدًا، ثم الأزرق. تظل الأمنية **متبقية** حتى توضع قطعة على بطاقتها.
  rulebook_wish: |
    1. صِف على لوح الكتابة **إحدى أمنياتك المتبقية** برمز أو أكثر، سواء سبق تعليم هذه الرموز أم لا. **الخط الأفقي فوق** الرمز يعني «لا».
    2. **يحدّد كل {team.human} خانة واحدة** سرًا في لوح اختياره، ثم يكشف الجميع معًا.
    3. أعطِ **قطعة من لونك** لكل {team.human} اختار أي أمنية متبقية لك، ولو لم تكن التي وصفتها.
    4. ضع قطعة أيضًا على كل بطاقة منها، فتبقى على الطاولة وتُعدّ **مسلَّمة**. يمكن تسليم عدة أشياء في دور واحد. ثم امحوا العلامات.

    لا أثر لاختيار أمنية {team.alien} آخر، أو شيء لا يتمناه أحد. إذا نفدت قطعك فاستخدم عملات. بعد دور آخر {team.alien} تبدأ الجولة التالية.
  rulebook_reveal: |
    ## التحديد والكشف
    لوح اختيارك خريطة للطاولة، فاجعل **حافته الزرقاء** بعيدة عنك. حدّد خلف حاجزك. وللكشف، أخرج هذا اللوح وحده وضعه **أمام الحاجز**. يبقى الحاجز مكانه ويخفي ملاحظاتك.
  rulebook_view: "يعرض المثال ما يراه ال{team.aliens}، ولذلك تظهر الحافة الزرقاء لألواح الاختيار في الأسفل."
  rulebook_clock: |
    # الساعة
    في بداية **كل جولة** ادفعوا قطعة حمراء من الساعة. وكلما كُشفت **خانة سوداء** ادفعوا **قطعة أخرى** (واحدة فقط عن علامتين كُشفتا معًا). لأي لاعب أن يسأل كم بقي منها.
  rulebook_clock_ask: |
    # 1 · السؤال
    يلعب كل {team.human} دورًا واحدًا:

    1. فكّر في كلمة من لوح ملاحظاتك. **أدِر من 2 إلى 4 بطاقات** بالعرض تنطبق عليها كلها تلك الكلمة، ولو كانت عليها قطعة.
    2. يختار ال{team.alien} أنسب كلمة، ويرسم رمزها على لوح الكتابة، و**يعرضه**.
    3. **يدوّن كل {team.human} الرمز** سرًا عند الكلمة التي يظن أنه يعنيها. أعد البطاقات إلى وضعها.
  rulebook_clock_wish: |
    # 2 · الأمنية
    تظل الأمنية **متبقية** حتى توضع قطعة على بطاقتها.

    1. يصف ال{team.alien} على لوح الكتابة **أمنية متبقية واحدة** برمز أو أكثر، سواء سبق تعليم هذه الرموز أم لا. **الخط الأفقي فوق** الرمز يعني «لا».
    2. **يحدّد كل {team.human} خانة واحدة** سرًا في لوح اختياره، ثم يكشفه.
    3. كل أمنية متبقية **إصابة**، ولو لم تكن الموصوفة. توضع على بطاقتها **قطعة خضراء**، فتبقى على الطاولة وتُعدّ **مسلَّمة**. ثم امحوا العلامات.
  rulebook_one_human: |
    ## مع {team.human} واحد
    لك **تخمينان** متتاليان للرموز نفسها. يسقط الثاني إذا أصاب الأول. ولك أيضًا أن تتنازل عنه خشية خانة سوداء.
  rulebook_two_humans: |
    ## مع اثنين من ال{team.humans.genitive}
    لكل منكما تخمين واحد، وتكشفان معًا. من يصيب ينال **قطعة زرقاء**، ولو اخترتما البطاقة نفسها.
  rulebook_two_example: "تكلّف الجولة الأولى قطعة حمراء. يصف ال{team.alien} أمنية برمزين. يختار {team.human} خانة سوداء، فتضيع قطعة حمراء ثانية. ويختار الآخر أمنية فينال قطعة زرقاء، وتوضع على بطاقتها قطعة خضراء."
  rulebook_changes: |
    # التحضير
    لاعب واحد هو **ال{team.alien}**، والباقون (واحد أو اثنان) هم **ال{team.humans}**. العبوا وفق الصفحات السابقة، مع تغييرات هذه الصفحة. تصبح الخطوتان 3 و4 من التحضير:
  rulebook_changed_round: |
    # الجولة
    يدير ال{team.humans} **من 2 إلى 4 بطاقات**. كل أمنية متبقية تُحدَّد هي **إصابة**، وتوضع على بطاقتها **قطعة خضراء**.
  ending_title: "النهاية والقواعد الاختيارية"
  rulebook_end: |
    # النهاية
    تنتهي اللعبة **لحظة ينال {team.alien} 3 أشياء** (5 في الوجه B). وزّعوا قطع ذلك الدور، ولا تكملوا الجولة. يفوز ذلك ال{team.alien}، ويفوز كذلك ال{team.human} صاحب **أكثر القطع** من كل الألوان معًا.
  rulebook_tie: "يُمنح ال{team.humans} المتعادلون دقيقة لتنقيح ملاحظاتهم، ويفوز من لديه رموز صحيحة أكثر. فإن بقي التعادل تقاسموا الفوز."
  rulebook_clock_end: |
    # النهاية
    تنتهي اللعبة عند تسليم **8 أشياء**، أو حين يجب دفع قطعة حمراء **ولم يبقَ منها شيء**. عُدّوا الأشياء المسلَّمة، واقرؤوا النتيجة أدناه.
  rulebook_three: "**مع ثلاثة لاعبين** يفوز ال{team.human} الذي لديه قطع زرقاء أكثر. أما ال{team.alien} فلا منافس له، ويسعى إلى أفضل نتيجة: أكبر عدد ممكن من الأشياء."
  rulebook_result: "نتيجة ال{team.alien}"
  rulebook_talk: |
    # ما يجوز قوله
    - **لا تنطقوا أبدًا بكلمات** الألواح، ولا تلمّحوا بصوت أو إشارة. لا تناقشوا الملاحظات أو التخمينات أو الأمنيات.
    - لا ترسموا إلا رموز لوح اللغة وخط النفي.
    - بعد الكشف، قولوا فقط أي العلامات تُكسب قطعة أو تكلّفها.
    - يجوز دائمًا الحديث عن القواعد والنتيجة وصاحب الدور، وطلب رؤية لوح الكتابة مدة أطول.
  rulebook_options: |
    ## الكلمات الأولى (اختياري)
    قبل اللعب، يذكر كل {team.human} كلمة واحدة بصوت مسموع، فيُعرض رمزها على الجميع. افعلوا ذلك في أول لعبة، وكلما لم يزد ال{team.humans} على اثنين.

    ## التصحيح (اختياري)
    بعد كل جولتين، مرّروا ألواح الملاحظات إلى الجهة المقابلة ليُمحى كل تدوين خاطئ، فتصبح اللعبة أسهل. في هذه الحالة يتقاسم المتعادلون الفوز دون مقارنة الملاحظات.
  rulebook_exact: |
    # الأمنية المحددة (اختياري)
    هذه القاعدة من عندنا، وليست في اللعبة المنشورة. وهي لمن يعرف اللعبة ويريد أن تغلب الكتابة الجيدة ضربات الحظ.

    قبل أن تصف أمنية، **حدّدها سرًا** في **لوح الأمنية** كما تقع في بطاقة المهمة. **لا تُحتسب في هذا الدور إلا هذه الأمنية**. لا تُظهر اللوح إلا إذا أصابها أحد. أي أمنية أخرى لا تُكسب شيئًا وتظل متبقية، فلا تقل إنها أمنية.
  rulebook_exact_tables: "تناسب القاعدة خصوصًا واحدًا أو اثنين من ال{team.humans.genitive}، فإن زادوا رجحت كفة الأحمر."
  rulebook_exact_counts: "تصلح أي بطاقة مهمة. في محاكاة للّعب بالأشياء القياسية، كانت أعداد الخانات هذه أنسب للقاعدة. للحصول على بطاقات كهذه، أنشئ المجموعة بالخيارين:"
  rulebook_exact_kit: "**هذه المجموعة مُعدّة لقاعدة «الأمنية المحددة» الاختيارية.** العبوا بها: لا تُحتسب إلا الأمنية الموصوفة."
  rulebook_reminders: |
    # يسهل نسيانه
    - تظل الأمنية **متبقية** حتى توضع قطعة على بطاقتها.
    - يوزّع كل {team.alien} قطع **لون واحد**. وكل الألوان سواء عند ال{team.humans.genitive}.
    - للكشف، ضع لوح الاختيار وحده **أمام** حاجزك.
    - تصلح **أي جهة** من لوح الملاحظات.
    - **لا تلميح** بصوت أو إشارة.
    - **الأمنية المحددة**، قاعدة من عندنا: حدّد الأمنية سرًا أولًا، ولا يُحتسب غيرها.
  screen_table_end: |
    # النهاية
    يفوز فورًا أول {team.alien} ينال **3 أشياء** (5 في الوجه B)، وكذلك ال{team.human} صاحب **أكثر القطع**.
  screen_open: "الأمنية **متبقية** ما لم تكن على بطاقتها قطعة."
  screen_exact: "**الأمنية المحددة:** لا تُحتسب إلا التي حُدّدت سرًا أولًا."
  screen_clock_turn: |
    # 1 · السؤال
    ادفعوا **قطعة حمراء**. ثم لكل {team.human}:

    1. أدِر **من 2 إلى 4 بطاقات** تجمعها كلمة واحدة.
    2. يعرض ال{team.alien} **رمزها**.
    3. **دوّنه** سرًا، وأعد البطاقات.

    # 2 · الأمنية
    1. يصف ال{team.alien} **أمنية واحدة**.
    2. **حدّد خانة واحدة** واكشفها.
    3. للأمنية المتبقية **قطعة خضراء**. **الخانة السوداء** تكلّف حمراء.
  screen_clock_end: |
    # النهاية
    تُسلَّم **8 أشياء**، أو يجب دفع قطعة حمراء **ولم يبقَ منها شيء**.
  screen_one_human: "بعد الخطأ، يجوز أن **يخمّن ال{team.human} مرة أخرى**."
  screen_two_humans: "لكل إصابة **قطعة زرقاء**. يفوز ال{team.human} الذي لديه منها أكثر."
  quick_rules: |
    # التحضير
    - يجلس الفريقان متقابلين: حتى **3 {team.aliens.genitive}** وحتى **4 {team.humans.genitive}**.
    - رتّبوا **25 شيئًا** في شبكة 5×5.
    - **ال{team.aliens}:** حاجز، ولوح الكتابة، والقطع، ولوح لغة، وبطاقة مهمة في الحامل. **صفها السفلي** هو الأقرب إليهم.
    - يأخذ كل {team.alien} **لونًا**. الاثنان يلعبان بالأحمر والأزرق.
    - **كل {team.human}:** حاجز، ولوح ملاحظات، ولوح اختيار **حافته الزرقاء** نحو ال{team.aliens.genitive}.
    - يبدأ ال{team.human} الذي يتكلم أكبر عدد من اللغات.

    # الوجهان
    - **الزيارة الخاطفة (A):** أدِر 1–5 بطاقات؛ للفوز 3 أشياء.
    - **الإقامة الطويلة (B):** أدِر 2–4 بطاقات؛ للفوز 5 أشياء.

    # دائمًا
    - **لا تنطقوا الكلمات أبدًا.**
    - أبقوا الألواح وبطاقة المهمة خلف الحواجز.
    - **الخط فوق** الرمز يعني «لا».

    # 1 · ال{team.humans} يسألون
    كل {team.human}، مع عقارب الساعة:

    1. **يدير بطاقات** تجمعها كلمة واحدة.
    2. يتفق ال{team.aliens} على الكلمة، و**يعرضون رمزها** على الجميع.
    3. **يدوّنه** الجميع سرًا، وتُعاد البطاقات إلى وضعها.

    # 2 · ال{team.aliens} يتمنون
    الأحمر، ثم الأزرق، ثم الأخضر:

    1. **يصف أمنية واحدة** بأي رموز، سبق تعليمها أم لا.
    2. **يحدّد كل {team.human} خانة** سرًا. اكشفوا معًا.
    3. **أي أمنية متبقية لهذا ال{team.alien}:** قطعة لكل من اختارها، وقطعة على البطاقة، فتُعدّ مسلَّمة وتبقى مكانها.
    4. **أي خانة أخرى:** لا شيء.

    # النهاية
    - فور أن ينال {team.alien} **3 أشياء** (5 في B)، فيفوز.
    - يفوز أيضًا ال{team.human} صاحب **أكثر القطع**.
    - **التعادل:** دقيقة لتنقيح الملاحظات، ثم يفوز صاحب أكثر الرموز الصحيحة. وإن استمر فالفوز مشترك.

    # خيارات
    - **الكلمات الأولى:** قبل اللعب، يذكر كل {team.human} كلمة، ويرى الجميع رمزها.
    - **التصحيح:** بعد كل جولتين، يمحو ال{team.aliens} الملاحظات الخاطئة. والتعادل حينها فوز مشترك.

    # 2–3 لاعبين
    - {team.alien} واحد، **الوجه B**، الخانات **الخضراء**. تميّز القطع الخضراء ما سُلّم.
    - **9 قطع حمراء** هي الساعة. كل جولة تكلّف واحدة.
    - اختيار **خانة سوداء** يكلّف واحدة أخرى، مهما كان عدد من اختاروها.
    - **{team.human} واحد:** تخمينان متتاليان. يسقط الثاني بعد الإصابة، ويجوز التنازل عنه.
    - **اثنان من ال{team.humans.genitive}:** للإصابات قطع زرقاء، ثم حمراء فائضة. يفوز صاحب القطع الأكثر.
    - **النهاية:** 8 أشياء، أو وجوب دفع قطعة حمراء بعد نفادها.
    - **نتيجة اللاعبَين:** 0–3 لا تفاهم، 4–5 ضعيف، 6–7 وشيك، 8 تام.
  earth_credits: "**مجموعة غير رسمية.** لعبة First Contact من تصميم Damir Khousnatdinov، ونشرتها Cosmodrome Games وHUCH!‎ عام 2019. لا صلة لهم بهذه المجموعة، وليس فيها شيء من نصوصهم أو رسومهم. إن أعجبتك فاشترِ لعبتهم.\n\nأُعدّت ببرنامج xenodeck {version} (رخصة MIT) وبرسومه الخاصة. الصور الأخرى برخصة CC BY 4.0 (creativecommons.org/licenses/by/4.0)، وهي Twemoji، من Twitter, Inc.‎ ومساهمين آخرين، مع إضافة حد خارجي. الخطوط: Alegreya Sans وRubik وChakra Petch وFiraGO، برخصة SIL Open Font License."
  earth_idea: |
    # الفكرة
    هبط طبق طائر عند أطراف المدينة. قطع طاقمه المجرة من أجل بعض التذكارات، ويسرّ ال{team.humans.genitive} أن يلبّوا طلبه، لكن لا قاموس ينفع.

    لذا يشير ال{team.humans} إلى الأشياء ويتعلمون كتابة ال{team.aliens.genitive} رمزًا رمزًا. ثم يكتب ال{team.aliens} أمنياتهم، ويحبس العالم أنفاسه.

    # فائزان
    يفوز من ال{team.aliens.genitive} أول **{team.alien}** ينال 3 أشياء من أمنياته. ويفوز من ال{team.humans.genitive} **ال{team.human}** الذي جمع حتى ذلك الحين أكبر عدد من قطع الامتنان.

    **لا يجوز لأحد نطق الكلمات المكتوبة على الألواح.** لا تفاهم إلا بتدوير البطاقات وكتابة الرموز.
  deck_example_setup: "**بطاقة المهمة خريطة للطاولة** كما يراها ال{team.aliens}: صفها السفلي هو الأقرب إليهم. هنا يتمنى الأحمر هذه البطاقات: {example.wishes}. ولا أحد يريد ما يقع في خانة فارغة."
  deck_example_round_1: "يريد {team.human} أن يتعلم كلمة **{example.word}**، فيدير البطاقات: {example.turned}."
  deck_example_round_2: "يعرض ال{team.aliens} رمزها. ولاحقًا يتمنى الأحمر بطاقة «{example.wish}»، فيكتب **{example.clue}**."
  deck_example_round_3: "يختار {team.human} بطاقة «{example.wish}» فيكسب قطعة. أما بطاقة «{example.miss}» فأمنية الأزرق، ولا تُكسب شيئًا."
  deck_example_not: "ليس «{word}»"
  deck_example_few: "تكلّف الجولة الأولى قطعة حمراء. يتمنى ال{team.alien} بطاقة «{example.wish}»، فيكتب **{example.clue}**. يجرّب ال{team.human} الوحيد بطاقة «{example.miss}»: خانة سوداء، فتضيع قطعة حمراء ثانية. وتخمينه الثاني هو بطاقة «{example.wish}»، فتوضع عليها قطعة خضراء."
  unnamed_example_round_1: "يريد {team.human} أن يتعلم كلمة، فيدير ثلاث بطاقات تنطبق عليها."
  unnamed_example_round_2: "يعرض ال{team.aliens} رمزها. ولاحقًا يصف الأحمر أمنية. **الخط فوق** الرمز يعني «لا»."
  unnamed_example_round_3: "يختار {team.human} أمنية الأحمر فيكسب قطعة. ويختار آخر أمنية الأزرق فلا يكسب شيئًا."
  unnamed_example_few: "تكلّف الجولة الأولى قطعة حمراء. يصف ال{team.alien} أمنية برمزين. يجرّب ال{team.human} الوحيد خانة سوداء، فتضيع قطعة حمراء ثانية. وتخمينه الثاني خانة خضراء، فتوضع على بطاقتها قطعة خضراء."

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
  strings.cover_screens_slotted: "8a7aa238"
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
  strings.rulebook_teams: "38a820a8"
  strings.rulebook_table: "6e8fe282"
  strings.rulebook_players: "262320c3"
  strings.rulebook_objects: "d8d8653c"
  strings.rulebook_aliens: "22a4e229"
  strings.rulebook_alien: "8fdf19ac"
  strings.rulebook_humans: "2a09d791"
  strings.rulebook_first_player: "082d60e5"
  strings.rulebook_blank: "1812f3ab"
  strings.rulebook_goal: "ffd11280"
  strings.rulebook_map: "3615ccfd"
  strings.rulebook_ask: "a6601f6d"
  strings.rulebook_notes: "2a8520bd"
  strings.rulebook_order: "8164c472"
  strings.rulebook_order_two: "a65d7479"
  strings.rulebook_wish: "0782e2f4"
  strings.rulebook_reveal: "4810422e"
  strings.rulebook_view: "3e9376a5"
  strings.rulebook_clock: "61663f77"
  strings.rulebook_clock_ask: "78fb9f9f"
  strings.rulebook_clock_wish: "e71b2cdf"
  strings.rulebook_one_human: "6095da6d"
  strings.rulebook_two_humans: "5f8f91d2"
  strings.rulebook_two_example: "d8d0e948"
  strings.rulebook_changes: "7645ed7b"
  strings.rulebook_changed_round: "55bad1ec"
  strings.ending_title: "5aa5a965"
  strings.rulebook_end: "5d007350"
  strings.rulebook_tie: "5534969b"
  strings.rulebook_clock_end: "150332bf"
  strings.rulebook_three: "ba099582"
  strings.rulebook_result: "3086baf3"
  strings.rulebook_talk: "b8da2c15"
  strings.rulebook_options: "605fa2ca"
  strings.rulebook_exact: "d31602ab"
  strings.rulebook_exact_tables: "70711ea1"
  strings.rulebook_exact_counts: "4d236619"
  strings.rulebook_exact_kit: "85ce7964"
  strings.rulebook_reminders: "28f45588"
  strings.screen_table_end: "27338104"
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
  strings.unnamed_example_round_1: "7b9fde71"
  strings.unnamed_example_round_2: "89bdb103"
  strings.unnamed_example_round_3: "46d80b4a"
  strings.unnamed_example_few: "18c7e7f0"
