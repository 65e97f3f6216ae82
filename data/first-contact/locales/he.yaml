format: 1
credit: "תורגם בידי מודל שפה, ולא נבדק בידי אדם. (model-translated)"

pack:
  name: "מגע ראשון"

words:
  alive: "חי"
  big: "גדול"
  food: "מזון"
  danger: "סכנה"
  round: "עגול"
  solid: "מוצק"
  liquid: "נוזל"
  sharp: "חד"
  human: "אדם"
  plant: "צמח"
  tool: "כלי"
  weapon: "נשק"
  metal: "מתכת"
  beautiful: "יפה"
  clothing: "לבוש"
  long: "ארוך"
  lightweight: "קל"
  bright: "זוהר"
  flying: "מעופף"
  valuable: "יקר"
  warm: "חם"
  defence: "הגנה"
  knowledge: "ידע"
  fast: "מהיר"
  power: "עוצמה"

objects:
  elephant: "פיל"
  ox: "שור"
  key: "מפתח"
  ring: "טבעת"
  pyramid: "פירמידה"
  sarcophagus: "סרקופג"
  bee: "דבורה"
  falcon: "בז"
  pharaoh: "פרעה"
  farmer: "איכר"
  hippo: "היפופוטם"
  lion: "אריה"
  shirt: "חולצה"
  gloves: "כפפות"
  horse: "סוס"
  giraffe: "ג׳ירפה"
  bowl: "קערה"
  well: "באר"
  house: "בית לבני בוץ"
  wall: "חומה"
  scorpion: "עקרב"
  pufferfish: "אבו נפחא"
  hammer: "פטיש"
  sundial: "שעון שמש"
  butterfly: "פרפר"
  duck: "ברווז"
  chair: "כיסא"
  boomerang: "בומרנג"
  lightning: "ברק"
  desert: "מדבר"
  sphinx: "ספינקס"
  stone-tablet: "לוח אבן"
  obelisk: "אובליסק"
  cloud: "ענן"
  mouse: "עכבר"
  cat: "חתול"
  reed-boat: "סירת גומא"
  river: "נהר"
  chariot: "מרכבה"
  grapes: "ענבים"
  temple: "מקדש"
  vase: "אגרטל"
  needle: "מחט"
  saw: "מסור"
  fortress: "מבצר"
  shield: "מגן"
  lotus: "לוטוס"
  leaves: "עלים יבשים"
  flute: "חליל"
  reed-pen: "קולמוס"
  oven: "תנור"
  oil-lamp: "מנורת שמן"
  fish: "דג"
  meat: "בשר"
  papyrus: "צמח פפירוס"
  palm: "דקל"
  wheat: "חיטה"
  cucumber: "מלפפון"
  mirror: "מראה"
  pearl: "פנינה"
  queen: "מלכה"
  throne: "כס מלכות"
  scribe: "לבלר"
  mummy: "מומיה"
  fire: "אש"
  torch: "לפיד"
  soldier: "חייל"
  dancer: "רקדנית"
  honey: "דבש"
  rain: "גשם"
  axe: "גרזן"
  arrow: "חץ"
  comet: "כוכב שביט"
  whirlwind: "טורנדו"
  watermelon: "אבטיח"
  egg: "ביצה"
  cobra: "קוברה"
  crocodile: "תנין"
  crown: "כתר"
  gold: "זהב"
  scarab: "חרפושית"
  worm: "תולעת"
  spear: "חנית"
  sword: "חרב"
  dress: "שמלה"
  fan: "מניפה"
  sun: "שמש"
  drum: "תוף"
  necklace: "שרשרת"
  gem: "אבן חן"
  armour: "שריון"
  amulet: "קמע"
  rainbow: "קשת בענן"
  moon: "ירח"
  cloak: "גלימה"
  belt: "חגורה"
  turtle: "צב"
  hedgehog: "קיפוד"
  leopard: "נמר"
  dog: "כלב"
  ladder: "סולם"
  rope: "חבל"
  perfume: "בושם"
  drop: "טיפת מים"
  map: "מפה"
  basket: "סל"
  soup: "מרק"
  wave: "גל ענק"
  bow: "קשת"
  poison: "רעל"
  owl: "ינשוף"
  flamingo: "פלמינגו"
  scales: "מאזניים"
  cauldron: "קדרה"
  dagger: "פגיון"
  mace: "אלת קרב"
  log: "בול עץ"
  rose: "ורד"
  chain: "שלשלת"
  sceptre: "שרביט"

strings:
  rules_name: "חוקים"
  slug_front: "{components}  ·  גיליון {sheet} מתוך {sheets}, חזית  ·  גזרו מצד זה  ·  מספר ערכה {seed}"
  slug_back: "{components}  ·  גיליון {sheet} מתוך {sheets}, גב"
  slug_blank: "גיליון {sheet} מתוך {sheets}, גב  ·  ריק, כדי שהעמודים הבאים יישארו בזוגות"
  cover_title: "שער, תכולה והרכבה"
  cover_contents: "מה בערכה"
  cover_steps: |
    # הדפסה
    1. בחרו **גודל ממשי** (100%), ולא „התאמה לעמוד”, ובדקו את הסרגל שלמטה.
  cover_duplex_long: "2. הדפיסו את כל העמודים **דו־צדדית**, בהיפוך על **הקצה הארוך**. נסו תחילה גיליון קלפים אחד, ובדקו אותו מול האור."
  cover_duplex_short: "2. הדפיסו את כל העמודים **דו־צדדית**, בהיפוך על **הקצה הקצר**. נסו תחילה גיליון קלפים אחד, ובדקו אותו מול האור."
  cover_manual_any: "2. הדפיסו את **fronts.pdf** על צד אחד. הזינו שוב את הערימה, והדפיסו את **backs.pdf**. נסו זאת תחילה על כמה דפים רגילים."
  cover_fold_any: "2. הדפיסו על **צד אחד**. גזרו כל חזית יחד עם הגב שלה, קפלו בקו המקווקו שביניהם ו**הדביקו**."
  cover_cards_any: "2. כל עמוד הוא צד אחד, ואחרי כל חזית בא הגב שלה. **בית דפוס** יסדר אותם בגיליונות ויחתוך לפי תיבת החיתוך."
  cover_ruler: "אורך הסרגל חייב להיות 100 מ״מ."
  cover_seed: "מספר ערכה {seed}"
  cover_seed_hint: "אותו מספר ואותן הגדרות יפיקו אותה ערכה."
  quick_title: "תקציר החוקים"
  calibration_name: "כיול המדפסת"
  calibration_print_long: |
    # יישור הגב עם החזית
    1. הדפיסו את הגיליון **דו־צדדית** ב**גודל ממשי** (100%), בהיפוך על **הקצה הארוך**. השתמשו בנייר רגיל ובמגש שממנו אתם מדפיסים קלפים.
  calibration_print_short: |
    # יישור הגב עם החזית
    1. הדפיסו את הגיליון **דו־צדדית** ב**גודל ממשי** (100%), בהיפוך על **הקצה הקצר**. השתמשו בנייר רגיל ובמגש שממנו אתם מדפיסים קלפים.
  calibration_read: |
    2. החזיקו אותו מול חלון או מנורה, **כשצד זה פונה אליכם**.
    3. קו ישר נראה מבעד לכל אחד מארבעת הסרגלים. קראו היכן הוא **חוצה את הקו הנטוי**, בדיוק של עשירית. שימו לב לסימן המינוס.
    4. הריצו את הפקודה שלמטה עם שם למדפסת, והקלידו את A, את B, את C ואת D.
  calibration_missed: |
    ## אם קו מחטיא את הסרגל שלו
    סטיית המדפסת גדולה מ־{range} מ״מ. הדפיסו שוב את הגיליון עם תיקון גס, כמוסבר במדריך ההדפסה.
  calibration_back: "גב. קראו את הגיליון מצידו האחר."
  objects_name: "קלפי פריטים"
  tasks_name: "קלפי משימה"
  languages_name: "לוחות שפה"
  notes_name: "לוחות רישום"
  choices_name: "לוחות בחירה"
  screens_name: "מחיצות"
  writing_name: "לוח כתיבה"
  wish_board_name: "לוח משאלה"
  stand_name: "מעמד לקלף"
  tokens_name: "אסימוני תודה"
  box_name: "קופסת קלפים"
  note_pad_name: "דפי רישום"
  choice_pad_name: "דפי בחירה"
  deal_name: "תרחיש"
  language_number: "שפה {language.id}"
  negation_hint: "קו מעל סמל פירושו „לא”."
  notes_title: "לוח רישום"
  notes_front: "חזית"
  notes_back: "גב {number}"
  notes_sorted: "א–ת"
  notes_unknown: "סמלים לא מוכרים"
  choices_title: "לוח בחירה"
  choices_far: "השורה הרחוקה, ליד ה{team.aliens}"
  choices_near: "השורה הקרובה, לידכם"
  writing_title: "לוח כתיבה"
  writing_bottom: "קצה זה למטה"
  wish_board_title: "לוח משאלה"
  stand_title: "מעמד לקלף"
  stand_cut: "גזרו"
  stand_steps: "גזרו את שני החריצים. קפלו בקו המקווקו, פתחו לצורת V והציבו את קלף המשימה בחריצים."
  egyptians: "ה{team.humans}"
  aliens: "ה{team.aliens}"
  cell_R: "משאלת האדום"
  cell_B: "משאלת הכחול"
  cell_G: "משאלת הירוק"
  cell_X: "גורע זמן, עם 2–3 שחקנים"
  pad_name: "שם"
  note_pad_title: "רישומים"
  choice_pad_title: "בחירות"
  choice_pad_hint: "רשת אחת לכל ניחוש. הפנו את החיצים אל ה{team.aliens}."
  box_line: |
    2–7 שחקנים
    מגיל 12
  box_table_line: "ל־{table.players} שחקנים\nמגיל 12"
  box_count: "{count, plural, one {קלף #} two {# קלפים} other {# קלפים}}"
  box_glue: "דבק"
  box_steps: "גזרו בקווים הרציפים. חרצו וקפלו במקווקווים, הדביקו את לשונית הצד והכניסו פנימה את שני הקצוות."
  layout_title: "השולחן"
  wishes_title: "המשאלות"
  deal_public: "לכולם"
  deal_secret: "ל{team.aliens} בלבד"
  deal_other: "בגב: {object.other}"
  deal_table: "{table.aliens, plural, one {{team.alien} אחד} two {# {team.aliens}} other {# {team.aliens}}}  ·  {table.egyptians, plural, one {{team.human} אחד} two {# {team.humans}} other {# {team.humans}}}  ·  צד {table.side}  ·  מספר ערכה {seed}"
  deal_layout_steps: "סדרו את הקלפים כמו בתמונה, ושחקו כרגיל. הכיתוב הקטן מציין מה בצד האחר של כל קלף."
  deal_card_foot: "קצה זה לכיוונכם"
  deal_wishes_steps: |
    # הסתירו את הדף הזה
    הקלף שמימין מותאם לשולחן הזה. גזרו אותו והציבו אותו במעמד, **כשהקצה המסומן למטה**. שלא כמו קלפי משימה אחרים, אסור לסובב אותו.

    התמונה למעלה מציגה את אותן המשאלות על הפריטים, כפי שהם נראים ממקומותיכם.
  screen_silence: |
    # זכרו
    אל תאמרו את **המילים** בקול, והסתירו את הלוחות שלכם.

    **קו מעל** סמל פירושו „לא”.

    העתיקו סמלים שאינכם מכירים אל **השורה התחתונה** בלוח הרישום.
  screen_egyptian_turn: |
    # 1 · שואלים
    כל {team.human} בתורו, בכיוון השעון:

    1. **סובבו 1–5 קלפים** עם מילה משותפת אחת (2–4 בצד B).
    2. ה{team.aliens} מציגים את הסמל שלדעתם התכוונתם אליו.
    3. כולם **רושמים אותו** בסתר. יישרו את הקלפים.

    # 2 · בוחרים
    לאדום, אחריו לכחול ואז לירוק:

    1. קראו את סמלי ה{team.alien}.
    2. **סמנו משבצת אחת** בלוח הבחירה, כשהקצה הכחול פונה ל{team.aliens}.
    3. חשפו יחד. סימון משאלה פתוחה של ה{team.alien} הזה מזכה ב**אסימון**.
  screen_egyptian_end: |
    # סוף המשחק
    ל{team.alien} יש **3 פריטים** (5 בצד B). ה{team.human} עם **הכי הרבה אסימונים** מנצח.

    # 2–3 שחקנים
    מסרו **8 פריטים** לפני שייגמרו 9 האסימונים האדומים.
  screen_alien_card: |
    # קלף המשימה
    **השורה התחתונה** בו היא שורת הפריטים הקרובה אליכם.

    המשבצות בצבע שלכם הן **המשאלות** שלכם.

    אל תאמרו את **המילים** בקול, ואל תצביעו.
  screen_alien_turn: |
    # 1 // מלמדים
    לכל {team.human} בתורו:

    1. הוא מסובב **1–5 קלפים** (2–4 בצד B).
    2. הסכימו בסתר על **מילה אחת** המשותפת לקלפים.
    3. ציירו את **הסמל** שלה והציגו אותו לכולם.

    # 2 // מבקשים
    אדום, אחריו כחול ואז ירוק:

    1. תארו **משאלה אחת** בסמלים כלשהם. קו מעל פירושו „לא”.
    2. כל {team.human} מסמן משבצת, וכולם חושפים יחד.
    3. על **כל** משאלה פתוחה שלכם: אסימון לכל מי שסימן אותה, ואחד על הקלף.
  screen_alien_end: |
    # סוף המשחק
    ה{team.alien} הראשון עם **3 פריטים** (5 בצד B) מנצח מיד.

    # 2–3 שחקנים
    שחקו ב**ירוק** בצד B. שלמו אסימון אדום בכל סבב, ועוד אחד אם סומנה משבצת שחורה.
  cover_line: "2–7 שחקנים  ·  מגיל 12  ·  מדפיסים ומשחקים"
  cover_table_line: "ל־{table.players} שחקנים  ·  מגיל 12  ·  מדפיסים ומשחקים"
  contents_objects: "{count, plural, one {קלף פריטים} two {קלפי פריטים} other {קלפי פריטים}}"
  contents_tasks: "{count, plural, one {קלף משימה} two {קלפי משימה} other {קלפי משימה}}"
  contents_languages: "{count, plural, one {לוח שפה} two {לוחות שפה} other {לוחות שפה}}"
  contents_notes: "{count, plural, one {לוח רישום} two {לוחות רישום} other {לוחות רישום}}"
  contents_choices: "{count, plural, one {לוח בחירה} two {לוחות בחירה} other {לוחות בחירה}}"
  contents_screens: "{count, plural, one {מחיצה} two {מחיצות} other {מחיצות}}"
  contents_writing: "{count, plural, one {לוח כתיבה} two {לוחות כתיבה} other {לוחות כתיבה}}"
  contents_wish_board: "{count, plural, one {לוח משאלה} two {לוחות משאלה} other {לוחות משאלה}}"
  contents_stand: "{count, plural, one {מעמד לקלף} two {מעמדים לקלפים} other {מעמדים לקלפים}}"
  contents_rules: "{count, plural, one {חוברת חוקים} two {חוברות חוקים} other {חוברות חוקים}}"
  contents_box: "{count, plural, one {קופסת קלפים} two {קופסאות קלפים} other {קופסאות קלפים}}"
  contents_note_pad: "{count, plural, one {דף רישום} two {דפי רישום} other {דפי רישום}}"
  contents_choice_pad: "{count, plural, one {דף בחירה} two {דפי בחירה} other {דפי בחירה}}"
  contents_tokens: "{count, plural, one {אסימון תודה} two {אסימוני תודה} other {אסימוני תודה}}"
  cover_extras: |
    ## תצטרכו גם
    מספריים או גיליוטינה, ועיפרון ומחק לכל שחקן. אם הלוחות מצופים בלמינציה, השתמשו במקום העפרונות ב־5 טושים מחיקים.
  cover_table_extras: "## תצטרכו גם\nשולחן בגודל **{space.length} × {space.depth} ס״מ**, מספריים, ועיפרון ומחק לכל שחקן. ללוחות מצופים בלמינציה, טושים מחיקים."
  cover_cut_edges: "**גזרו מצד החזית**, לאורך השוליים של כל רכיב."
  cover_glue_apart: "רכיב גדול מכדי לקפל מודפס ב**שני חלקים**. הדביקו אותם גב אל גב."
  cover_screens_single: "**מחיצות:** חרצו בין הסימנים הקטנים שעל השוליים הארוכים, וקפלו את הכנפיים אל הצד שאינו מודפס."
  cover_cut_order: "**גזרו מצד החזית**, מסימן לסימן. לרכיבים סמוכים קו חיתוך משותף. **התחילו בקווים שאינם חוצים אף רכיב.**"
  cover_screens_slotted: "**מחיצות:** גזרו את הקווים העבים והשחילו שתי כנפיים על כל חזית, בזווית ישרה, כשהציורים בחוץ. את כנפי ה{team.aliens} פתחו לרווחה, כמעט בקו אחד עם החזית."
  cover_stand: "**מעמד:** גזרו את שני החריצים וקפלו ל**זווית ישרה**, כמו פינת קלף. קלף המשימה עומד בשני החריצים."
  cover_single_any: "2. הדפיסו על **צד אחד**. כך כל צד של פריט, שפה או משימה הוא רכיב נפרד, ולכן יש יותר רכיבים מהרשום כאן."
  cover_assembly: |
    3. לחוקים מספיק נייר רגיל. לכל השאר השתמשו ב**בריסטול** העבה ביותר שהמדפסת מקבלת, 200 גרם למ״ר ומעלה.

    # הרכבה
    1. **גזרו מצד החזית**, מסימן לסימן. לרכיבים סמוכים קו חיתוך משותף, וצלבים קטנים מסמנים את הפינות.
    2. **הקלפים** נשמרים טוב יותר בשרוולים. גודל קלפי הפריטים {card.width} × {card.height} מ״מ.
    3. **הלוחות** מתאימים לעיפרון כמו שהם. לטושים מחיקים, צפו בלמינציה את לוחות הרישום, הבחירה והכתיבה.
    4. **מחיצות:** חרצו את שני הקווים המקווקווים, וקפלו את הכנפיים אל הצד עם הטקסט.
    5. **מעמד:** גזרו את שני החריצים, קפלו בקו המקווקו ופתחו לצורת V. קלף המשימה עומד בשני החריצים.
    6. **אסימונים:** גזרו את הגיליון לרצועות, ואת הרצועות לריבועים.

    **החוקים** מופיעים אחרי עמוד זה. השאירו את תקציר החוקים על השולחן.
  cover_credits: "**ערכה לא רשמית.** את First Contact עיצב Damir Khousnatdinov, והוציאו לאור Cosmodrome Games ו־HUCH!‎ בשנת 2019. אין להם חלק בערכה זו, ואין בה טקסט או איורים שלהם. אם נהניתם, קנו את המשחק שלהם.\n\nנוצר בעזרת xenodeck {version} (רישיון MIT), עם איורים משלו. שאר התמונות, ברישיון CC BY 4.0 (creativecommons.org/licenses/by/4.0), הן Twemoji, מאת Twitter, Inc.‎ ותורמים נוספים, בתוספת קו מתאר. גופנים: Alegreya Sans, Cinzel, Chakra Petch ו־FiraGO, ברישיון SIL Open Font License."
  many_players: "4–7 שחקנים"
  few_players: "2–3 שחקנים"
  all_players: "2–7 שחקנים"
  setup_title: "איך משחקים"
  rules_idea: |
    # הרעיון
    צלחת מעופפת נחתה על גדת הנילוס. אנשי הצוות רוצים לקחת כמה דברים הביתה, וה{team.humans} ישמחו לעזור, אבל אף צד אינו מבין את האחר.

    לכן ה{team.humans} מצביעים על דברים ולומדים את כתב ה{team.aliens}, סמל אחר סמל. אחר כך ה{team.aliens} כותבים מה הם רוצים, ומקווים לטוב.

    # שני מנצחים
    **ה{team.alien}** הראשון שמקבל 3 פריטים ממשאלותיו מנצח בין ה{team.aliens}. **ה{team.human}** שצבר עד אז הכי הרבה אסימוני תודה מנצח בין ה{team.humans}.

    **אסור לומר בקול את המילים שעל הלוחות.** מתקשרים רק בסיבוב קלפים ובכתיבת סמלים.
  example_egyptians: "כאן יושבים ה{team.humans}"
  example_aliens: "כאן יושבים ה{team.aliens}"
  example_setup: "**קלף המשימה הוא מפה של השולחן,** כפי שה{team.aliens} רואים אותו: השורה התחתונה היא הקרובה אליהם. כאן האדום רוצה את הפיל, הירח, הדבש והפגיון. איש אינו רוצה את מה שבמשבצת ריקה."
  rules_setup: |
    # הכנה
    1. התחלקו לשתי קבוצות ושבו זו מול זו: עד **3 {team.aliens}** ועד **4 {team.humans}**. ההרכב המומלץ: 2 {team.aliens} ו־2 או 3 {team.humans}.
    2. ערבבו את קלפי הפריטים, וסדרו **25 מהם ברשת של 5×5**, כולם לאורך.
    3. ה{team.aliens} חולקים את המחיצה שלהם, את לוח הכתיבה, את האסימונים ו**לוח שפה** אקראי. כל אחד בוחר צבע; שני {team.aliens} משחקים באדום ובכחול.
    4. הם שולפים **קלף משימה** ומציבים אותו במעמד, מאחורי המחיצה, כשקצה כלשהו למעלה. ב**צד A**, ביקור הבזק, מנצחים עם 3 פריטים. ב**צד B**, השהות הארוכה, נדרשים 5.
    5. כל {team.human} לוקח **מחיצה**, **לוח רישום** ו**לוח בחירה**, שהקצה הכחול שלו פונה ל{team.aliens}. חזיתות לוחות הרישום זהות. לכל גב סדר משלו, כדי שתנועת היד לא תסגיר דבר.
    6. ה{team.human} שדובר הכי הרבה שפות מתחיל.

    ## מילים ראשונות (רשות)
    לפני המשחק כל {team.human} אומר מילה אחת, וה{team.aliens} מציגים לכולם את הסמל שלה. עשו זאת במשחק הראשון, ובכל פעם שיש רק שני {team.humans}.
  round_title: "מהלך הסבב"
  rules_round: |
    # 1 · ה{team.humans} שואלים
    כל {team.human} משחק תור אחד, בכיוון השעון:

    1. חשבו על מילה מלוח הרישום. **סובבו 1 עד 5 קלפים** לרוחב (2 עד 4 בצד B), שכולם מתאימים לה.
    2. ה{team.aliens} מסכימים בסתר על המילה האחת שכנראה התכוונתם אליה. הם מציירים את הסמל שלה על לוח הכתיבה ו**מציגים אותו לכולם**.
    3. כל {team.human} **רושם את הסמל** בסתר ליד המילה שלדעתו היא פירושו. יישרו את הקלפים.

    ייתכן שה{team.aliens} לא הבינו אתכם, אז היו מוכנים לשנות את הרישומים. השורה התחתונה בלוח הרישום מיועדת לסמלים שעוד לא פענחתם.

    # 2 · ה{team.aliens} מבקשים
    האדום משחק תור אחד, אחריו הכחול ואז הירוק:

    1. תארו **אחת ממשאלותיכם** בסמל אחד או יותר, גם כאלה שלא נלמדו. **קו אופקי מעל** סמל פירושו „לא”.
    2. כל {team.human} **מסמן משבצת אחת** בסתר בלוח הבחירה שלו. כולם חושפים יחד.
    3. תנו **אסימון** לכל {team.human} שסימן משאלה פתוחה כלשהי שלכם, גם אם לא אותה תיארתם.
    4. הניחו אסימון גם על כל קלף כזה. הוא נשאר על השולחן ונחשב לפריט ש**נמסר**. אפשר למסור כמה פריטים בתור אחד.

    לסימון משאלה של {team.alien} אחר, או פריט שאיש אינו רוצה, אין השפעה.
  example_flying: "מעופף"
  example_not_flying: "לא מעופף"
  example_alive: "חי"
  example_big: "גדול"
  example_sharp: "חד"
  example_metal: "מתכת"
  example_clock: "השעון"
  example_round_1: "{team.human} רוצה ללמוד את המילה **מעופף**, ומסובב את הינשוף, הדבורה והפרפר."
  example_round_2: "ה{team.aliens} מציגים את הסמל שלה. בהמשך האדום רוצה את הפיל, וכותב **חי, גדול, לא מעופף**."
  example_round_3: "{team.human} אחד מסמן את הפיל וזוכה באסימון. אחר מסמן את הסוס, אך זו משאלת הכחול, ואינו זוכה בדבר."
  rules_end: |
    # סוף המשחק
    המשחק מסתיים **ברגע של{team.alien} יש 3 פריטים** (5 בצד B). ה{team.alien} הזה מנצח, וכך גם ה{team.human} עם הכי הרבה אסימונים. {team.humans} שסיימו בתיקו מקבלים דקה לסדר את רישומיהם, ומי שיש לו יותר סמלים נכונים מנצח. אם עדיין יש תיקו, הניצחון משותף.

    ## תיקונים (רשות)
    אחרי כל שני סבבים, ה{team.aliens} בודקים את לוחות הרישום ומוחקים כל רישום שגוי. כך המשחק קל יותר. בגרסה זו, {team.humans} שסיימו בתיקו חולקים את הניצחון בלי להשוות רישומים.
  few_title: "נגד השעון"
  rules_few: |
    # הכנה
    שחקן אחד הוא **ה{team.alien}**, והשאר (אחד או שניים) הם **ה{team.humans}**. הכינו ושחקו כמו בשני העמודים הקודמים, בשינויים אלה:

    - השתמשו ב**צד B** של קלף המשימה. המשבצות **הירוקות** הן משאלות ה{team.alien}. האדומות והכחולות נחשבות ריקות.
    - ה{team.alien} מניח **9 אסימונים אדומים** בתור שעון, ומסמן פריטים שנמסרו באסימונים **ירוקים**.

    # סבב
    1. **שלמו אסימון אדום אחד** מהשעון.
    2. כל {team.human} מסובב 2 עד 4 קלפים, ומוצג לו סמל.
    3. ה{team.alien} מתאר משאלה אחת, וה{team.humans} מסמנים את בחירתם.
    4. בכל פעם שלפחות {team.human} אחד מסמן **משבצת שחורה**, שלמו **עוד אסימון** אדום אחד.

    ## עם {team.human} אחד
    יש לכם **שני ניחושים**, בזה אחר זה. השני מתבטל אם הראשון הצליח. מותר גם לוותר עליו, מחשש למשבצת שחורה.

    ## עם שני {team.humans}
    לכל אחד ניחוש אחד, וחושפים יחד. על ניחוש מוצלח ה{team.alien} נותן אסימון **כחול**, או אדום עודף כשהכחולים נגמרים.

    # סוף המשחק
    המשחק מסתיים כשנמסרו **8 פריטים**, או כשצריך לשלם אסימון אדום ו**לא נותר אף אחד**.
  example_few: "הסבב הראשון עולה אסימון אדום. ה{team.alien} רוצה את הפגיון, וכותב **חד, מתכת**. ה{team.human} היחיד מנסה את הגרזן: משבצת שחורה, ולכן אובד אסימון אדום שני. הניחוש השני הוא הפגיון, ומניחים עליו אסימון ירוק."
  score_title: "שני שחקנים חולקים את התוצאה"
  score_1: "אין הבנה"
  score_2: "הבנה מועטה"
  score_3: "כמעט שם"
  score_4: "הבנה מושלמת"
  rules_three: "ספרו את הפריטים שנמסרו. **עם שלושה שחקנים,** לעומת זאת, מנצח ה{team.human} שיש לו יותר אסימונים."
  rulebook_teams: |
    # הכנה
    1. שבו אלה מול אלה, **{team.aliens} מול {team.humans}**: 2 מול 2 בארבעה, 2 מול 3 בחמישה, 3 מול 3 בשישה, 3 מול 4 בשבעה.
  rulebook_table: |
    # הכנה
    1. שבו אלה מול אלה: **{table.aliens, plural, one {{team.alien} אחד} two {# {team.aliens}} other {# {team.aliens}}}** בצד אחד, ומולם **{table.egyptians, plural, one {{team.human} אחד} two {# {team.humans}} other {# {team.humans}}}**.
  rulebook_players: "{players, plural, one {שחקן אחד} two {# שחקנים} other {# שחקנים}}"
  rulebook_objects: "2. ערבבו את קלפי הפריטים, וסדרו **25 מהם ברשת של 5×5**, כולם לאורך."
  rulebook_aliens: |
    3. ה{team.aliens} מניחים **לוח שפה** אקראי מאחורי המחיצה, ואת לוח הכתיבה לצידו. כל אחד בוחר צבע ולוקח את **האסימונים שלו**; שניים משחקים באדום ובכחול. האדום פותח, ולכן לבאים אחריו יותר משאלות.
    4. הם מציבים **קלף משימה** אקראי במעמד שמאחורי המחיצה, קצה כלשהו למעלה והצד המוסכם אליהם: ב**צד A**, ביקור הבזק, מנצחים עם 3 פריטים, וב**צד B**, השהות הארוכה, עם 5.
  rulebook_alien: |
    3. ה{team.alien} מניח **לוח שפה** אקראי ואת האסימונים מאחורי מחיצה, ואת לוח הכתיבה לצידם. **9 אסימונים אדומים** הם השעון.
    4. הוא מציב **קלף משימה** אקראי במעמד שמאחורי המחיצה, קצה כלשהו למעלה ו**צד B** אליו. המשבצות **הירוקות** הן משאלות, ו**השחורות** עולות זמן. כל השאר נחשבות ריקות.
  rulebook_humans: "5. {human_count, plural, =1 {ה{team.human}} other {כל {team.human}}} לוקח **מחיצה**, מצמיד אליה **לוח רישום** ומניח עליו **לוח בחירה**. בחרו **צד כלשהו** של לוח הרישום והישארו בו. בכל גב המילים בסדר אחר, כדי שתנועת היד לא תסגיר דבר."
  rulebook_first_player: "6. ה{team.human} שדובר הכי הרבה שפות פותח כל סבב."
  rulebook_blank: "משבצות שחורות, ומשבצות בצבע שאיש אינו משחק בו, נחשבות ריקות."
  rulebook_before: "אפשר לפתוח ב**מילים ראשונות** (עמוד 4)."
  rulebook_winners: |
    # שני מנצחים
    **ה{team.alien}** הראשון שמקבל 3 פריטים ממשאלותיו (5 בצד B) מנצח בין ה{team.aliens}. **ה{team.human}** שצבר עד אז הכי הרבה אסימוני תודה מנצח בין ה{team.humans}.
  rulebook_goal: |
    # המטרה
    מסרו ל{team.alien} **8 פריטים מבוקשים** לפני שהזמן אוזל. יש לכם תשעה סבבים לכל היותר.{human_count, plural, =1 {} other { ה{team.human} שצובר יותר אסימונים מנצח.}}
  rulebook_map: "**קלף המשימה הוא מפה של השולחן** כפי שה{team.alien} רואה אותו: השורה התחתונה היא הקרובה אליו. כל משבצת ירוקה מציינת פריט מבוקש."
  rulebook_alien_seat: "כאן יושב ה{team.alien}"
  rulebook_human_seat: "כאן יושב ה{team.human}"
  rulebook_black_cell: "גורע זמן"
  rulebook_ask: |
    # 1 · ה{team.humans} שואלים
    כל {team.human} משחק תור אחד, בכיוון השעון:

    1. חשבו על מילה מלוח הרישום. **סובבו 1 עד 5 קלפים** לרוחב (2 עד 4 בצד B), שכולם מתאימים לה. מותר גם קלף שיש עליו אסימון.
    2. בהצבעה על לוח השפה, ה{team.aliens} מסכימים בסתר על המילה הקרובה ביותר, גם אם אינה מדויקת. הם מציירים את הסמל שלה על לוח הכתיבה ו**מציגים לכולם**, כשהקצה המסומן למטה.
    3. כל {team.human} **רושם את הסמל** בסתר ליד המילה שלדעתו היא פירושו. יישרו את הקלפים.
  rulebook_notes: "ייתכן שלא הבינו אתכם, אז שנו את הרישומים מתי שתרצו. השורה התחתונה בלוח הרישום מיועדת לסמלים שעוד לא פענחתם."
  rulebook_order: |
    # 2 · ה{team.aliens} מבקשים
    האדום משחק תור אחד, אחריו הכחול ואז הירוק. משאלה היא **פתוחה** עד שמונח אסימון על הקלף שלה.
  rulebook_order_two: |
    # 2 · ה{team.aliens} מבקשים
    האדום משחק תור אחד, ואחריו הכחול. משאלה היא **פתוחה** עד שמונח אסימון על הקלף שלה.
  rulebook_wish: |
    1. תארו על לוח הכתיבה **אחת ממשאלותיכם הפתוחות** בסמל אחד או יותר, גם כאלה שלא נלמדו. **קו אופקי מעל** סמל פירושו „לא”.
    2. כל {team.human} **מסמן משבצת אחת** בסתר בלוח הבחירה שלו. כולם חושפים יחד.
    3. תנו **אסימון בצבע שלכם** לכל {team.human} שסימן משאלה פתוחה כלשהי שלכם, גם אם לא אותה תיארתם.
    4. הניחו אסימון גם על כל קלף כזה. הוא נשאר על השולחן ונחשב לפריט ש**נמסר**. אפשר למסור כמה פריטים בתור אחד. אחר כך מחקו את הסימונים.

    לסימון משאלה של {team.alien} אחר, או פריט שאיש אינו רוצה, אין השפעה. אחרי ה{team.alien} האחרון מתחיל הסבב הבא.
  rulebook_reveal: |
    ## סימון וחשיפה
    לוח הבחירה הוא מפה של השולחן: **הקצה הכחול** שלו רחוק מכם. סמנו כשהוא על לוח הרישום. כדי לחשוף, הוציאו רק אותו והניחו אותו **לפני המחיצה**. המחיצה נשארת במקומה ומסתירה את הרישומים.
  rulebook_view: "הדוגמה מראה את נקודת המבט של ה{team.aliens}, ולכן הקצה הכחול של לוחות הבחירה למטה."
  rulebook_clock: |
    # השעון
    בתחילת **כל סבב** שלמו אסימון אדום מהשעון. כל חשיפה של **משבצות שחורות** עולה **עוד אחד**: רק אחד, אבל בכל פעם, גם על אותה משבצת. כל אחד רשאי לשאול כמה נותרו.
  rulebook_clock_ask: |
    # 1 · שואלים
    {human_count, plural, =1 {ה{team.human}} other {כל {team.human}}} משחק תור אחד:

    1. חשבו על מילה מלוח הרישום. **סובבו 2 עד 4 קלפים** לרוחב, שכולם מתאימים לה. מותר גם קלף שיש עליו אסימון.
    2. ה{team.alien} בוחר את המילה הקרובה ביותר, גם אם אינה מדויקת, מצייר את הסמל שלה על לוח הכתיבה ו**מציג אותו**, כשהקצה המסומן למטה.
    3. {human_count, plural, =1 {ה{team.human}} other {כל {team.human}}} **רושם את הסמל** בסתר ליד המילה שלדעתו היא פירושו. יישרו את הקלפים.
  rulebook_clock_wish: |
    # 2 · מבקשים
    משאלה היא **פתוחה** עד שמונח אסימון על הקלף שלה.

    1. ה{team.alien} מתאר על לוח הכתיבה **משאלה פתוחה אחת** בסמל אחד או יותר, גם כאלה שלא נלמדו. **קו אופקי מעל** סמל פירושו „לא”.
    2. {human_count, plural, =1 {ה{team.human}} other {כל {team.human}}} **מסמן משבצת אחת** בסתר בלוח הבחירה שלו, וחושף אותו.
    3. כל משאלה פתוחה היא **פגיעה**, גם אם לא תוארה. הקלף שלה מקבל **אסימון ירוק**, נשאר על השולחן ונחשב לפריט ש**נמסר**. אחר כך מחקו את הסימונים.
  rulebook_with_one: "## עם {team.human} אחד"
  rulebook_one_human: "יש לכם **שני ניחושים** לאותם סמלים, בזה אחר זה. השני מתבטל אם הראשון הצליח. מותר גם לוותר עליו, מחשש למשבצת שחורה. התוצאה משותפת."
  rulebook_with_two: "## עם שני {team.humans}"
  rulebook_two_humans: "לכל אחד ניחוש אחד, וחושפים יחד. כל מי שפוגע מקבל **אסימון כחול**, גם אם שניכם סימנתם אותו קלף."
  rulebook_spare: "אם הם נגמרים, השתמשו באדומים עודפים."
  rulebook_changes: |
    # הכנה
    שחקן אחד הוא **ה{team.alien}**, והשאר (אחד או שניים) הם **ה{team.humans}**. שחקו לפי העמודים הקודמים, בשינויים שבעמוד זה. שלבים 3 ו־4 של ההכנה הם כעת:
  rulebook_changed_round: |
    # סבב
    ה{team.humans} מסובבים **2 עד 4 קלפים**. כל משאלה פתוחה שסומנה היא **פגיעה**, והקלף שלה מקבל **אסימון ירוק**.
  ending_title: "סוף המשחק וחוקי רשות"
  rulebook_end: |
    # סוף המשחק
    המשחק מסתיים **ברגע של{team.alien} יש 3 פריטים** (5 בצד B). חלקו את האסימונים של התור הזה, אך אל תשלימו את הסבב. ה{team.alien} הזה מנצח, וכך גם ה{team.human} עם **הכי הרבה אסימונים**, מכל הצבעים יחד.
  rulebook_tie: "{team.humans} שסיימו בתיקו מקבלים דקה לסדר את רישומיהם, ומי שיש לו יותר סמלים נכונים מנצח. אם עדיין יש תיקו, הניצחון משותף."
  rulebook_to_win: "הפריטים שצריך לקבל כדי לנצח"
  rulebook_clock_end: |
    # סוף המשחק
    המשחק מסתיים כשנמסרו **8 פריטים או יותר**, או כשצריך לשלם אסימון אדום ו**לא נותר אף אחד**. פגיעות באותו תור עדיין נחשבות. ספרו את הפריטים שנמסרו, וקראו את התוצאה למטה.
  rulebook_three: "**עם שלושה שחקנים** מנצח ה{team.human} שיש לו יותר אסימונים. ל{team.alien} אין יריב, והוא שואף לתוצאה הטובה ביותר: כמה שיותר פריטים."
  rulebook_result: "התוצאה"
  rulebook_talk: |
    # מה מותר לומר
    - **לעולם אל תאמרו את המילים** שעל הלוחות (חוץ ממילים ראשונות), ואל תרמזו בקול או בתנועה. אל תדונו ברישומים, בניחושים או במשאלות.
    - ציירו רק סמלים מלוח השפה ואת קו השלילה.
    - אחרי החשיפה אמרו רק אילו סימונים {colour_count, plural, =1 {מזכים באסימון או עולים אסימון} other {מזכים באסימון}}.
    - תמיד מותר לדבר על החוקים, על הניקוד ועל סדר התורות, ולבקש לראות את לוח הכתיבה עוד קצת.
  rulebook_options: |
    ## מילים ראשונות (רשות)
    לפני המשחק {human_count, plural, =1 {ה{team.human}} other {כל {team.human}}} אומר בקול מילה אחת, והסמל שלה מוצג לכולם. מומלץ במשחק הראשון, וכשיש לכל היותר שני {team.humans}.

    ## תיקונים (רשות)
    אחרי כל שני סבבים העבירו את לוחות הרישום לצד השני של השולחן, למחיקת כל רישום שגוי. כך המשחק קל יותר.{human_count, plural, =1 {} other { בגרסה זו, תיקו הוא ניצחון משותף, בלי להשוות רישומים.}}
  rulebook_exact: |
    # משאלה מדויקת (רשות)
    החוק הזה שלנו, ואינו במשחק שיצא לאור. הוא מיועד למי שמכירים את המשחק ורוצים שכתיבה טובה תכריע יותר מניחוש בר מזל.

    לפני שתתארו משאלה, **סמנו אותה בסתר** על **לוח המשאלה**, כפי שהיא בקלף המשימה. בתור הזה **רק המשאלה הזאת נחשבת**. הציגו את הלוח רק אם מישהו פגע בה. כל משאלה אחרת היא החטאה ונשארת פתוחה; אל תגלו שהיא משאלה.
  rulebook_exact_tables: "החוק מתאים לעד חמישה שחקנים; בחמישה, שחקו בצד A. בשישה או בשבעה, האדום מנצח לעיתים קרובות מדי."
  rulebook_side: "צד {side}"
  rulebook_cells: "משבצות בקלף משימה"
  rulebook_exact_counts: "כל קלף משימה מתאים; אלה היו הטובים ביותר בהדמיות עם הפריטים הרגילים. להדפסתם:"
  rulebook_exact_kit: "**ערכה זו נועדה לחוק הרשות „משאלה מדויקת”.** שחקו איתו: רק המשאלה שתוארה נחשבת."
  rulebook_reminders_title: "קל לשכוח"
  rulebook_reminders: |
    - משאלה היא **פתוחה** עד שמונח אסימון על הקלף שלה.
    - כל {team.alien} מחלק אסימונים ב**צבע אחד**. עבור ה{team.humans} כל הצבעים שווים.
    - כדי לחשוף, הניחו רק את לוח הבחירה **לפני** המחיצה.
    - **כל צד** של לוח הרישום מתאים.
    - **בלי רמזים** בקול או בתנועה.
    - **משאלה מדויקת**, חוק רשות משלנו: סמנו קודם את המשאלה בסתר. רק היא נחשבת.
  screen_table_end: |
    # סוף המשחק
    ה{team.alien} הראשון עם **3 פריטים** (5 בצד B) מנצח מיד, וכך גם ה{team.human} עם **הכי הרבה אסימונים**.
  screen_egyptian_turn_two: |
    # 1 · שואלים
    כל {team.human} בתורו, בכיוון השעון:

    1. **סובבו 1–5 קלפים** עם מילה משותפת אחת (2–4 בצד B).
    2. ה{team.aliens} מציגים את הסמל שלדעתם התכוונתם אליו.
    3. כולם **רושמים אותו** בסתר. יישרו את הקלפים.

    # 2 · בוחרים
    לאדום ואחריו לכחול:

    1. קראו את סמלי ה{team.alien}.
    2. **סמנו משבצת אחת** בלוח הבחירה, כשהקצה הכחול פונה ל{team.aliens}.
    3. חשפו יחד. סימון משאלה פתוחה של ה{team.alien} הזה מזכה ב**אסימון**.
  screen_alien_turn_two: |
    # 1 // מלמדים
    לכל {team.human} בתורו:

    1. הוא מסובב **1–5 קלפים** (2–4 בצד B).
    2. הסכימו בסתר על **מילה אחת** המשותפת לקלפים.
    3. ציירו את **הסמל** שלה והציגו אותו לכולם.

    # 2 // מבקשים
    אדום ואחריו כחול:

    1. תארו **משאלה אחת** בסמלים כלשהם. קו מעל פירושו „לא”.
    2. כל {team.human} מסמן משבצת, וכולם חושפים יחד.
    3. על **כל** משאלה פתוחה שלכם: אסימון לכל מי שסימן אותה, ואחד על הקלף.
  screen_open: "משאלה **פתוחה** כל עוד אין אסימון על הקלף שלה."
  screen_exact: "**משאלה מדויקת:** נחשבת רק זו שסומנה קודם בסתר."
  screen_clock_turn: |
    # 1 · שואלים
    שלמו **אסימון אדום**. אחר כך, לכל {team.human}:

    1. סובבו **2 עד 4 קלפים** שמילה אחת משותפת להם.
    2. ה{team.alien} מציג את **הסמל** שלה.
    3. **רשמו אותו** בסתר. יישרו את הקלפים.

    # 2 · מבקשים
    1. ה{team.alien} מתאר **משאלה אחת**.
    2. **סמנו משבצת אחת** וחשפו אותה.
    3. משאלה פתוחה מקבלת **אסימון ירוק**. **משבצת שחורה** עולה אדום.
  screen_clock_end: |
    # סוף המשחק
    נמסרו **8 פריטים**, או שצריך לשלם אסימון אדום ו**לא נותר אף אחד**.
  screen_one_human: "אחרי החטאה, ה{team.human} רשאי **לנחש שוב**."
  screen_two_humans: "כל פגיעה מזכה ב**אסימון כחול**. ה{team.human} שיש לו יותר מנצח."
  quick_rules: |
    # הכנה
    - עד **3 {team.aliens}** יושבים מול **4 {team.humans}** לכל היותר.
    - סדרו **25 פריטים** ברשת של 5×5.
    - **ה{team.aliens}:** מחיצה, לוח כתיבה, אסימונים, לוח שפה אחד וקלף משימה אחד במעמד. **השורה התחתונה** בו היא הקרובה אליהם.
    - כל {team.alien} בוחר **צבע**. שני {team.aliens} משחקים באדום ובכחול.
    - **כל {team.human}:** מחיצה, לוח רישום ולוח בחירה, כש**הקצה הכחול** פונה ל{team.aliens}.
    - ה{team.human} שדובר הכי הרבה שפות מתחיל.

    # שני הצדדים
    - **צד A, ביקור בזק:** מסובבים 1–5 קלפים; 3 פריטים לניצחון.
    - **צד B, שהות ארוכה:** מסובבים 2–4 קלפים; 5 פריטים לניצחון.

    # תמיד
    - **אל תאמרו את המילים בקול.**
    - הלוחות וקלף המשימה נשארים מאחורי המחיצות.
    - **קו מעל** סמל פירושו „לא”.

    # 1 · ה{team.humans} שואלים
    כל {team.human}, בכיוון השעון:

    1. **מסובב קלפים** עם מילה משותפת אחת.
    2. ה{team.aliens} מסכימים על המילה ו**מציגים את הסמל שלה** לכולם.
    3. כולם **רושמים** אותו בסתר. יישרו את הקלפים.

    # 2 · ה{team.aliens} מבקשים
    אדום, אחריו כחול ואז ירוק:

    1. **מתאר משאלה אחת** בסמלים כלשהם, גם אם לא נלמדו.
    2. כל {team.human} **מסמן משבצת אחת** בסתר. חושפים יחד.
    3. **כל משאלה פתוחה של ה{team.alien} הזה:** אסימון לכל מי שסימן אותה, ואחד על הקלף, שנמסר ונשאר במקומו.
    4. **כל משבצת אחרת:** כלום.

    # סוף המשחק
    - מיד כשל{team.alien} יש **3 פריטים** (5 בצד B). הוא מנצח.
    - גם ה{team.human} עם **הכי הרבה אסימונים** מנצח.
    - **תיקו:** דקה לסידור הרישומים, ואז מכריע מספר הסמלים הנכונים. עדיין תיקו: ניצחון משותף.

    # חוקי רשות
    - **מילים ראשונות:** לפני המשחק כל {team.human} אומר מילה, וכולם רואים את הסמל שלה.
    - **תיקונים:** אחרי כל שני סבבים, ה{team.aliens} מוחקים רישומים שגויים. בתיקו הניצחון משותף.

    # 2–3 שחקנים
    - {team.alien} אחד, **צד B**, משבצות **ירוקות**. אסימונים ירוקים מסמנים מה נמסר.
    - **9 אסימונים אדומים** הם השעון. כל סבב עולה אחד.
    - סימון **משבצת שחורה** עולה עוד אחד, בלי קשר למספר המסמנים.
    - **{team.human} אחד:** שני ניחושים בזה אחר זה. השני מתבטל אחרי הצלחה, ומותר לוותר עליו.
    - **שני {team.humans}:** הצלחות מזכות באסימונים כחולים, ואחריהם באדומים עודפים. מי שצבר יותר מנצח.
    - **סיום:** 8 פריטים, או שצריך לשלם אסימון אדום ולא נותר אף אחד.
    - **תוצאה לשניים:** 0–3 אין הבנה, 4–5 מועטה, 6–7 כמעט שם, 8 מושלמת.
  earth_credits: "**ערכה לא רשמית.** את First Contact עיצב Damir Khousnatdinov, והוציאו לאור Cosmodrome Games ו־HUCH!‎ בשנת 2019. אין להם חלק בערכה זו, ואין בה טקסט או איורים שלהם. אם נהניתם, קנו את המשחק שלהם.\n\nנוצר בעזרת xenodeck {version} (רישיון MIT), עם איורים משלו. שאר התמונות, ברישיון CC BY 4.0 (creativecommons.org/licenses/by/4.0), הן Twemoji, מאת Twitter, Inc.‎ ותורמים נוספים, בתוספת קו מתאר. גופנים: Alegreya Sans, Rubik, Chakra Petch ו־FiraGO, ברישיון SIL Open Font License."
  earth_idea: |
    # הרעיון
    צלחת מעופפת נחתה בפאתי העיר. אנשי הצוות חצו את הגלקסיה בשביל כמה מזכרות, וה{team.humans} ישמחו לעזור, אבל שום מילון לא מועיל.

    לכן ה{team.humans} מצביעים על דברים ולומדים את כתב ה{team.aliens}, סמל אחר סמל. אחר כך ה{team.aliens} כותבים את משאלותיהם, והעולם כולו עוצר את נשימתו.

    # שני מנצחים
    **ה{team.alien}** הראשון שמקבל 3 פריטים ממשאלותיו מנצח בין ה{team.aliens}. **ה{team.human}** שצבר עד אז הכי הרבה אסימוני תודה מנצח בין ה{team.humans}.

    **אסור לומר בקול את המילים שעל הלוחות.** מתקשרים רק בסיבוב קלפים ובכתיבת סמלים.
  deck_example_setup: "**קלף המשימה הוא מפה של השולחן,** כפי שה{team.aliens} רואים אותו: השורה התחתונה היא הקרובה אליהם. כאן האדום רוצה את הקלפים האלה: {example.wishes}. איש אינו רוצה את מה שבמשבצת ריקה."
  deck_example_round_1: "{team.human} רוצה ללמוד את המילה **{example.word}**, ומסובב את הקלפים: {example.turned}."
  deck_example_round_2: "ה{team.aliens} מציגים את הסמל שלה. בהמשך האדום רוצה את הקלף „{example.wish}”, וכותב **{example.clue}**."
  deck_example_round_3: "{team.human} אחד מסמן את הקלף „{example.wish}” וזוכה באסימון. הקלף „{example.miss}” הוא משאלת הכחול, ואינו מזכה בדבר."
  deck_example_not: "לא {word}"
  deck_example_few: "הסבב הראשון עולה אסימון אדום. ה{team.alien} רוצה את הקלף „{example.wish}”, וכותב **{example.clue}**. ה{team.human} היחיד מנסה את הקלף „{example.miss}”: משבצת שחורה, ולכן אובד אסימון אדום שני. הניחוש השני הוא הקלף „{example.wish}”, ומניחים עליו אסימון ירוק."
  named_example_two: "הסבב הראשון עולה אסימון אדום. ה{team.alien} רוצה את הקלף „{example.wish}”, וכותב **{example.clue}**. {team.human} אחד מסמן „{example.miss}”: משבצת שחורה, ולכן אובד אדום שני. האחר מסמן „{example.wish}” ומקבל אסימון כחול, ועל הקלף מניחים ירוק."
  unnamed_example_round_1: "{team.human} רוצה ללמוד מילה, ומסובב שלושה קלפים שמתאימים לה."
  unnamed_example_round_2: "ה{team.aliens} מציגים את הסמל שלה. בהמשך האדום מתאר משאלה. **קו מעל** פירושו „לא”."
  unnamed_example_round_3: "{team.human} אחד מסמן את משאלת האדום וזוכה באסימון. אחר מסמן את משאלת הכחול, ואינו זוכה בדבר."
  unnamed_example_few: "הסבב הראשון עולה אסימון אדום. ה{team.alien} מתאר משאלה בשני סמלים. ה{team.human} היחיד מנסה משבצת שחורה, ולכן אובד אסימון אדום שני. הניחוש השני הוא משבצת ירוקה, ועל הקלף מניחים אסימון ירוק."
  unnamed_example_two: "הסבב הראשון עולה אסימון אדום. ה{team.alien} מתאר משאלה בשני סמלים. {team.human} אחד מסמן משבצת שחורה, ולכן אובד אסימון אדום שני. האחר מסמן משאלה ומקבל אסימון כחול, ועל הקלף מניחים ירוק."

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
