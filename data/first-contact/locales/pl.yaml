format: 1
credit: "Przetłumaczone przez model językowy, niesprawdzone przez ludzi. (model-translated)"
pack:
  name: "First Contact"
words:
  alive: "żywy"
  big: "duży"
  food: "jedzenie"
  danger: "zagrożenie"
  round: "okrągły"
  solid: "twardy"
  liquid: "płynny"
  sharp: "ostry"
  human: "człowiek"
  plant: "roślina"
  tool: "narzędzie"
  weapon: "broń"
  metal: "metal"
  beautiful: "piękny"
  clothing: "ubranie"
  long: "długi"
  lightweight: "lekki"
  bright: "jasny"
  flying: "latający"
  valuable: "cenny"
  warm: "ciepły"
  defence: "obrona"
  knowledge: "wiedza"
  fast: "szybki"
  power: "władza"
objects:
  elephant: "Słoń"
  key: "Klucz"
  pyramid: "Piramida"
  bee: "Pszczoła"
  pharaoh: "Faraon"
  onion: "Cebula"
  hippo: "Hipopotam"
  shirt: "Koszula"
  horse: "Koń"
  bowl: "Miska"
  sarcophagus: "Sarkofag"
  feather: "Pióro"
  house: "Dom z gliny"
  scorpion: "Skorpion"
  hammer: "Młotek"
  butterfly: "Motyl"
  chair: "Krzesło"
  lightning: "Piorun"
  sphinx: "Sfinks"
  milk: "Mleko"
  obelisk: "Obelisk"
  mouse: "Mysz"
  reed-boat: "Łódź z trzciny"
  ring: "Pierścień"
  chariot: "Rydwan"
  grapes: "Winogrona"
  temple: "Świątynia"
  needle: "Igła"
  fortress: "Twierdza"
  lotus: "Lotos"
  well: "Studnia"
  falcon: "Sokół"
  river: "Rzeka"
  helmet: "Hełm"
  desert: "Pustynia"
  flute: "Flet"
  oven: "Piec"
  fish: "Ryba"
  papyrus: "Papirus"
  shield: "Tarcza"
  wheat: "Pszenica"
  mirror: "Lustro"
  queen: "Królowa"
  rock: "Głaz"
  scribe: "Skryba"
  fire: "Ogień"
  soldier: "Żołnierz"
  honey: "Miód"
  dancer: "Tancerka"
  axe: "Siekiera"
  farmer: "Rolnik"
  comet: "Kometa"
  mummy: "Mumia"
  watermelon: "Arbuz"
  cobra: "Kobra"
  crown: "Korona"
  scarab: "Skarabeusz"
  spear: "Włócznia"
  ibis: "Ibis"
  gold: "Złoto"
  throne: "Tron"
  egg: "Jajko"
  dress: "Suknia"
  crocodile: "Krokodyl"
  sandals: "Sandały"
  sun: "Słońce"
  necklace: "Naszyjnik"
  donkey: "Osioł"
  armour: "Zbroja"
  rainbow: "Tęcza"
  sword: "Miecz"
  duck: "Kaczka"
  sickle: "Sierp"
  moon: "Księżyc"
  fan: "Wachlarz"
  ox: "Wół"
  cloak: "Peleryna"
  gem: "Klejnot"
  oil-lamp: "Lampa oliwna"
  giraffe: "Żyrafa"
  torch: "Pochodnia"
  turtle: "Żółw"
  harp: "Harfa"
  leopard: "Lampart"
  sundial: "Zegar słoneczny"
  monkey: "Małpa"
  wine: "Wino"
  ladder: "Drabina"
  perfume: "Perfumy"
  camel: "Wielbłąd"
  map: "Mapa"
  lion: "Lew"
  stone-tablet: "Kamienna tablica"
  cat: "Kot"
  soup: "Zupa"
  bow: "Łuk"
  rope: "Lina"
  owl: "Sowa"
  vase: "Waza"
  dog: "Pies"
  scroll: "Zwój"
  hedgehog: "Jeż"
  scales: "Waga"
  ram: "Baran"
  dagger: "Sztylet"
  cucumber: "Ogórek"
  star: "Gwiazda"
  meat: "Mięso"
  boomerang: "Bumerang"
  bread: "Chleb"
  whirlwind: "Tornado"
  palm: "Palma"
  drum: "Bęben"
  log: "Kłoda"
  baby: "Niemowlę"
  rain: "Deszcz"
  saw: "Piła"
  olives: "Oliwki"
  basket: "Kosz"
  bone: "Kość"
strings:
  rules_name: "Instrukcja"
  objects_name: "Karty obiektów"
  tasks_name: "Karty zadań"
  languages_name: "Plansze języków"
  notes_name: "Plansze notatek"
  choices_name: "Plansze wyboru"
  screens_name: "Zasłonki"
  writing_name: "Tabliczka do pisania"
  stand_name: "Podstawka na kartę"
  tokens_name: "Żetony łaski"
  box_name: "Pudełko na karty"
  note_pad_name: "Arkusze notatek"
  choice_pad_name: "Arkusze wyboru"
  deal_name: "Scenariusz"
  slug_front: "{components}  ·  arkusz {sheet} z {sheets}, przód  ·  tnij od tej strony  ·  ziarno {seed}"
  slug_back: "{components}  ·  arkusz {sheet} z {sheets}, tył"
  slug_blank: "Arkusz {sheet} z {sheets}, tył  ·  pusty, aby dalsze strony pozostały w parach"
  language_number: "Język {language.id}"
  negation_hint: "Kreska nad symbolem oznacza „nie”."
  notes_title: "Plansza notatek"
  notes_front: "Awers"
  notes_back: "Rewers {number}"
  notes_sorted: "A–Ż"
  notes_unknown: "Nieznane symbole"
  choices_title: "Plansza wyboru"
  choices_far: "Daleki rząd, przy kosmitach"
  choices_near: "Bliski rząd, przy tobie"
  writing_title: "Tabliczka do pisania"
  writing_bottom: "Tą krawędzią w dół"
  stand_title: "Podstawka"
  stand_cut: "Natnij"
  stand_steps: "Natnij obie szczeliny. Zegnij wzdłuż linii przerywanej, rozchyl w literę V i wsuń kartę zadań."
  egyptians: "Egipcjanie"
  aliens: "Kosmici"
  cell_R: "Życzenie czerwonego"
  cell_B: "Życzenie niebieskiego"
  cell_G: "Życzenie zielonego"
  cell_X: "Strata czasu (2–3 graczy)"
  pad_name: "Imię"
  note_pad_title: "Notatki"
  choice_pad_title: "Wybory"
  choice_pad_hint: "Jedna siatka na każdą próbę. Skieruj strzałki ku kosmitom."
  box_line: "2–7 graczy\nod 12 lat"
  box_glue: "Klej"
  box_steps: "Tnij wzdłuż linii ciągłych. Przerywane nagnieć i zagnij, przyklej boczną zakładkę i wsuń oba końce."
  layout_title: "Stół"
  wishes_title: "Życzenia"
  deal_public: "Dla wszystkich"
  deal_secret: "Tylko dla kosmitów"
  deal_other: "rewers: {object.other}"
  deal_table: "{table.aliens, plural, one {# kosmita} few {# kosmitów} many {# kosmitów} other {# kosmity}}  ·  {table.egyptians, plural, one {# Egipcjanin} few {# Egipcjan} many {# Egipcjan} other {# Egipcjanina}}  ·  strona {table.side}  ·  ziarno {seed}"
  deal_layout_steps: |
    Wyłóżcie karty jak na rysunku i grajcie jak zwykle. Drobnym drukiem podano, co jest na drugiej stronie każdej karty.
  deal_card_foot: "Ta krawędź najbliżej was"
  deal_wishes_steps: |
    # Nie pokazujcie tego arkusza
    Karta po lewej jest dopasowana do tego układu. Wytnijcie ją i wsuńcie w podstawkę **oznaczoną krawędzią w dół**. W odróżnieniu od innych kart zadań nie wolno jej obracać.

    Rysunek powyżej pokazuje te same życzenia na obiektach, tak jak widzicie je ze swoich miejsc.
  screen_silence: |
    # Pamiętaj
    Nigdy nie wypowiadaj **słów** na głos i ukrywaj swoje plansze.

    **Kreska nad** symbolem oznacza „nie”.

    Nieznane symbole przerysowuj do **dolnego rzędu** planszy notatek.
  screen_egyptian_turn: |
    # 1 · Pytaj
    Każdy Egipcjanin, zgodnie z ruchem wskazówek zegara:

    1. **Obróć 1–5 kart**, które łączy jedno słowo (strona B: 2–4).
    2. Kosmici pokazują symbol, o który ich zdaniem pytasz.
    3. Wszyscy **notują go** w tajemnicy. Wyprostuj karty.

    # 2 · Wybieraj
    Kolejno dla czerwonego, niebieskiego i zielonego:

    1. Odczytaj symbole kosmity.
    2. **Zaznacz jedno pole** planszy wyboru (niebieska krawędź ku kosmitom).
    3. Odkryjcie plansze naraz. Dowolne niespełnione życzenie tego kosmity daje ci **żeton**.
  screen_egyptian_end: |
    # Koniec gry
    Kosmita ma **3 obiekty** (strona B: 5). Wygrywa Egipcjanin, który ma **najwięcej żetonów**.

    # 2–3 graczy
    Dostarczcie **8 obiektów**, zanim skończy się 9 czerwonych żetonów.
  screen_alien_card: |
    # Karta zadań
    Jej **dolny rząd** to najbliższy wam rząd obiektów.

    Pola w twoim kolorze to twoje **życzenia**.

    Nigdy nie wypowiadaj **słów** na głos i niczego nie wskazuj.
  screen_alien_turn: |
    # 1 // Nauka
    Kolejno dla każdego Egipcjanina:

    1. Obraca on **1–5 kart** (strona B: 2–4).
    2. Ustalcie w tajemnicy, jakie **jedno słowo** je łączy.
    3. Narysujcie jego **symbol** i pokażcie wszystkim.

    # 2 // Życzenia
    Czerwony, niebieski, zielony:

    1. Opisz **jedno życzenie** dowolnymi symbolami. Kreska u góry to „nie”.
    2. Egipcjanie zaznaczają po jednym polu i naraz odkrywają plansze.
    3. Za **dowolne** twoje niespełnione życzenie: żeton dla każdego, kto je zaznaczył, i jeden na kartę.
  screen_alien_end: |
    # Koniec gry
    Pierwszy kosmita z **3 obiektami** (strona B: 5) od razu wygrywa.

    # 2–3 graczy
    Graj **zielonym** na stronie B. Co rundę płać czerwony żeton i jeszcze jeden, gdy ktoś zaznaczy czarne pole.
  cover_title: "Okładka, zawartość i montaż"
  cover_line: "2–7 graczy  ·  od 12 lat  ·  wydrukuj i graj"
  cover_contents: "W zestawie"
  contents_objects: "{count, plural, one {karta obiektu} few {karty obiektów} many {kart obiektów} other {karty obiektów}}"
  contents_tasks: "{count, plural, one {karta zadań} few {karty zadań} many {kart zadań} other {karty zadań}}"
  contents_languages: "{count, plural, one {plansza języka} few {plansze języków} many {plansz języków} other {planszy języków}}"
  contents_notes: "{count, plural, one {plansza notatek} few {plansze notatek} many {plansz notatek} other {planszy notatek}}"
  contents_choices: "{count, plural, one {plansza wyboru} few {plansze wyboru} many {plansz wyboru} other {planszy wyboru}}"
  contents_screens: "{count, plural, one {zasłonka} few {zasłonki} many {zasłonek} other {zasłonki}}"
  contents_writing: "{count, plural, one {tabliczka do pisania} few {tabliczki do pisania} many {tabliczek do pisania} other {tabliczki do pisania}}"
  contents_stand: "{count, plural, one {podstawka} few {podstawki} many {podstawek} other {podstawki}}"
  contents_tokens: "{count, plural, one {żeton łaski} few {żetony łaski} many {żetonów łaski} other {żetonu łaski}}"
  cover_extras: |
    ## Potrzebne będą też
    Nożyczki lub gilotyna oraz ołówek i gumka dla każdego. Do plansz laminowanych zamiast ołówków 5 pisaków suchościeralnych.
  cover_steps: |
    # Druk
    1. Wybierz **rozmiar rzeczywisty** (100%), nigdy „dopasuj do strony”, i sprawdź linijkę poniżej.
  cover_duplex_long: |
    2. Drukuj wszystko **dwustronnie**, z obrotem wzdłuż **długiej krawędzi**. Najpierw sprawdź pod światło jeden arkusz kart.
  cover_duplex_short: |
    2. Drukuj wszystko **dwustronnie**, z obrotem wzdłuż **krótkiej krawędzi**. Najpierw sprawdź pod światło jeden arkusz kart.
  cover_manual_any: |
    2. Wydrukuj **fronts.pdf** jednostronnie. Włóż stos ponownie i wydrukuj **backs.pdf**. Zrób najpierw próbę na kilku zwykłych kartkach.
  cover_fold_any: |
    2. Drukuj **jednostronnie**. Wytnij każdy awers razem z rewersem, zegnij wzdłuż linii przerywanej między nimi i **sklej**.
  cover_single_any: |
    2. Drukuj **jednostronnie**. Każda strona obiektu, języka i zadań będzie osobnym elementem, więc wyjdzie ich więcej, niż tu podano.
  cover_cards_any: |
    2. Każda strona to jeden awers lub następujący po nim rewers. **Drukarnia** rozmieści je i przytnie do formatu netto (TrimBox).
  cover_assembly: |
    3. Na instrukcję wystarczy zwykły papier. Do reszty użyj najgrubszego **kartonu**, jaki przyjmie drukarka, od 200 g/m².

    # Montaż
    1. **Tnij od przodu**, od znacznika do znacznika. Sąsiednie elementy dzieli jedno cięcie, a krzyżyki wskazują rogi.
    2. **Karty** posłużą dłużej w koszulkach. Obiekty mają {card.width} × {card.height} mm.
    3. Po **planszach** można od razu pisać ołówkiem. Do pisaków zalaminuj plansze notatek i wyboru oraz tabliczkę.
    4. **Zasłonki:** nagnieć obie linie przerywane i zagnij skrzydełka ku stronie z tekstem.
    5. **Podstawka:** natnij obie szczeliny, zegnij wzdłuż linii przerywanej i rozchyl w literę V. Karta zadań stoi w obu szczelinach.
    6. **Żetony:** potnij arkusz na paski, a paski na kwadraty.

    Dalej jest **instrukcja**. Skrót zasad trzymaj na stole.
  cover_ruler: "Ta linijka musi mieć 100 mm."
  cover_seed: "Ziarno losowania {seed}"
  cover_seed_hint: "To samo ziarno i opcje dają ten sam zestaw."
  cover_credits: |
    **Zestaw nieoficjalny.** Grę First Contact zaprojektował Damir Khousnatdinov, a wydały ją Cosmodrome Games i HUCH! w 2019 roku. Nie mają oni udziału w tym zestawie i nie ma w nim ich tekstów ani ilustracji. Jeśli ci się spodoba, kup ich grę.

    Utworzono w programie xenodeck {version} (licencja MIT), z jego własnymi rysunkami. Pozostałe obrazki: Twemoji, Twitter, Inc. i inni współtwórcy, CC BY 4.0 (creativecommons.org/licenses/by/4.0), z dodanym konturem. Kroje pisma: Alegreya Sans, Cinzel, Chakra Petch i FiraGO, SIL Open Font License.
  many_players: "4–7 graczy"
  few_players: "2–3 graczy"
  all_players: "2–7 graczy"
  setup_title: "Jak grać"
  rules_idea: |
    # O grze
    Nad Nilem wylądował spodek. Jego załoga chce zabrać do domu kilka rzeczy, a Egipcjanie chętnie by pomogli, tyle że jedni nie rozumieją drugich.

    Egipcjanie wskazują więc różne rzeczy i uczą się pisma kosmitów, symbol po symbolu. Potem kosmici zapisują, czego chcą, i liczą na szczęście.

    # Dwóch zwycięzców
    Wśród kosmitów wygrywa ten **kosmita**, który pierwszy otrzyma 3 upragnione obiekty. Wśród Egipcjan – ten **Egipcjanin**, który do tej chwili zdobędzie najwięcej żetonów łaski.

    **Nikomu nie wolno wypowiadać słów z plansz na głos.** Porozumiewacie się tylko obróconymi kartami i zapisanymi symbolami.
  example_egyptians: "Tu siedzą Egipcjanie"
  example_aliens: "Tu siedzą kosmici"
  example_setup: |
    **Karta zadań to mapa stołu** widzianego oczami kosmitów: jej dolny rząd to rząd najbliższy im. Tutaj czerwony życzy sobie słonia, księżyca, miodu i sztyletu. Tego, co leży na pustym polu, nie chce nikt.
  rules_setup: |
    # Przygotowanie
    1. Utwórzcie dwie drużyny i usiądźcie naprzeciw siebie: do **3 kosmitów** i do **4 Egipcjan**. Najlepiej gra się w 2 kosmitów i 2 lub 3 Egipcjan.
    2. Potasujcie karty obiektów i wyłóżcie **25 w siatce 5×5**, wszystkie pionowo.
    3. Kosmici mają wspólną zasłonkę, tabliczkę do pisania, żetony i losową **planszę języka**. Każdy wybiera kolor; dwóch kosmitów gra czerwonym i niebieskim.
    4. Kosmici losują **kartę zadań** i wsuwają ją w podstawkę za zasłonką, dowolną krawędzią do góry. Na **stronie A** (krótka wizyta) do wygranej potrzeba 3 obiektów, a na **stronie B** (długi pobyt) – 5 obiektów.
    5. Każdy Egipcjanin bierze **zasłonkę**, **planszę notatek** i **planszę wyboru**, którą kładzie niebieską krawędzią ku kosmitom. Awersy plansz notatek są jednakowe. Każdy rewers ma inną kolejność słów, aby ruch ręki niczego nie zdradzał.
    6. Zaczyna Egipcjanin, który zna najwięcej języków.

    ## Pierwsze słowa (wariant)
    Przed grą każdy Egipcjanin podaje jedno słowo, a kosmici pokazują wszystkim jego symbol. Zróbcie tak w pierwszej partii i zawsze, gdy Egipcjan jest tylko dwóch.
  round_title: "Przebieg rundy"
  rules_round: |
    # 1 · Egipcjanie pytają
    Każdy Egipcjanin rozgrywa jedną turę, zgodnie z ruchem wskazówek zegara:

    1. Pomyśl o słowie z planszy notatek. **Obróć bokiem od 1 do 5 kart** (strona B: od 2 do 4), z których każda do niego pasuje.
    2. Kosmici ustalają w tajemnicy jedno słowo, o które ich zdaniem pytasz. Rysują jego symbol na tabliczce i **pokazują go wszystkim**.
    3. Każdy Egipcjanin w tajemnicy **notuje symbol** przy słowie, które uważa za właściwe. Wyprostuj karty.

    Kosmici mogli cię źle zrozumieć, więc licz się z poprawkami w notatkach. Dolny rząd planszy notatek służy do symboli, których nie umiesz jeszcze przypisać.

    # 2 · Kosmici proszą
    Po jednej turze mają kolejno czerwony, niebieski i zielony:

    1. Opisz **jedno ze swoich życzeń** co najmniej jednym symbolem, poznanym już lub nie. **Pozioma kreska nad** symbolem oznacza „nie”.
    2. Każdy Egipcjanin w tajemnicy **zaznacza jedno pole** planszy wyboru. Wszyscy odkrywają plansze naraz.
    3. Daj **żeton** każdemu Egipcjaninowi, który zaznaczył dowolne twoje niespełnione życzenie, nawet inne niż opisane.
    4. Połóż też żeton na każdej takiej karcie. Zostaje ona na stole, a obiekt jest **dostarczony**. W jednej turze można dostarczyć kilka.

    Życzenie innego kosmity lub pole niczyje nic nie daje.
  example_flying: "latający"
  example_not_flying: "nielatający"
  example_alive: "żywy"
  example_big: "duży"
  example_sharp: "ostry"
  example_metal: "metal"
  example_clock: "zegar"
  example_round_1: "Egipcjanin chce poznać słowo **latający**, więc obraca sowę, pszczołę i motyla."
  example_round_2: "Kosmici pokazują jego symbol. Później czerwony życzy sobie słonia i pisze: **żywy, duży, nielatający**."
  example_round_3: "Jeden Egipcjanin zaznacza słonia i ma żeton. Drugi – konia, życzenie niebieskiego, więc nie ma nic."
  rules_end: |
    # Koniec gry
    Gra kończy się, **gdy tylko kosmita ma 3 obiekty** (strona B: 5). Wygrywa ten kosmita oraz Egipcjanin, który ma najwięcej żetonów. Remisujący Egipcjanie dostają minutę na uporządkowanie notatek i wygrywa ten, kto ma więcej poprawnych symboli. Jeśli nadal jest remis, dzielą się zwycięstwem.

    ## Poprawki (wariant)
    Co dwie rundy kosmici przeglądają plansze notatek i ścierają wszystkie błędne wpisy. Ułatwia to grę. Remisujący Egipcjanie dzielą się wtedy zwycięstwem bez porównywania notatek.
  few_title: "Wyścig z czasem"
  rules_few: |
    # Przygotowanie
    Jeden gracz jest **kosmitą**, a reszta (jedna lub dwie osoby) to **Egipcjanie**. Przygotujcie grę i grajcie według dwóch poprzednich stron, z tymi zmianami:

    - Użyjcie **strony B** karty zadań. **Zielone** pola to życzenia kosmity. Czerwone i niebieskie liczą się jako puste.
    - Kosmita wykłada **9 czerwonych żetonów** jako zegar, a dostarczone obiekty oznacza **zielonymi**.

    # Runda
    1. **Zapłaćcie jeden czerwony żeton** z zegara.
    2. Każdy Egipcjanin obraca od 2 do 4 kart i poznaje symbol.
    3. Kosmita opisuje jedno życzenie, a Egipcjanie zaznaczają swój wybór.
    4. Ilekroć co najmniej jeden Egipcjanin zaznaczy **czarne pole**, zapłaćcie **jeszcze jeden** czerwony żeton.

    ## Jeden Egipcjanin
    Masz **dwie próby**, jedną po drugiej. Druga przepada, jeśli pierwsza była trafna. Możesz też z niej zrezygnować w obawie przed czarnym polem.

    ## Dwóch Egipcjan
    Każdy ma jedną próbę, a plansze odkrywacie naraz. Kosmita nagradza trafienie **niebieskim** żetonem, a gdy ich zabraknie – zapasowym czerwonym.

    # Koniec gry
    Gra kończy się po dostarczeniu **8 obiektów** albo gdy trzeba zapłacić czerwony żeton, a **żadnego już nie ma**.
  example_few: |
    Pierwsza runda kosztuje czerwony żeton. Kosmita życzy sobie sztyletu i pisze: **ostry, metal**. Jedyny Egipcjanin wybiera siekierę: to czarne pole, więc przepada drugi czerwony żeton. W drugiej próbie wybiera sztylet, na który trafia zielony żeton.
  score_title: "W grze we dwoje wynik jest wspólny"
  score_1: "Brak porozumienia"
  score_2: "Słabe porozumienie"
  score_3: "Prawie się udało"
  score_4: "Pełne porozumienie"
  rules_three: |
    Policzcie dostarczone obiekty. **W grze we troje** wygrywa natomiast Egipcjanin, który ma więcej żetonów.
  quick_title: "Skrót zasad"
  quick_rules: |
    # Przygotowanie
    - Do **3 kosmitów** siada po jednej stronie, do **4 Egipcjan** naprzeciw.
    - Wyłóżcie **25 obiektów**, 5×5.
    - **Kosmici:** zasłonka, tabliczka, żetony, jedna plansza języka i jedna karta zadań w podstawce. Jej **dolny rząd** to rząd najbliższy im.
    - Każdy kosmita wybiera **kolor**. Dwóch gra czerwonym i niebieskim.
    - **Każdy Egipcjanin:** zasłonka, plansza notatek i plansza wyboru, **niebieską krawędzią** ku kosmitom.
    - Zaczyna Egipcjanin, który zna najwięcej języków.

    # Dwie strony
    - **A, krótka wizyta:** obraca się 1–5 kart; wygrywają 3 obiekty.
    - **B, długi pobyt:** obraca się 2–4 karty; wygrywa 5 obiektów.

    # Zawsze
    - **Nie wypowiadajcie słów na głos.**
    - Plansze i kartę zadań trzymajcie za zasłonkami.
    - **Kreska nad** symbolem oznacza „nie”.

    # 1 · Egipcjanie pytają
    Każdy Egipcjanin, zgodnie z ruchem wskazówek zegara:

    1. **Obraca karty**, które łączy jedno słowo.
    2. Kosmici ustalają słowo i **pokazują jego symbol** wszystkim.
    3. Każdy **notuje** go w tajemnicy. Wyprostujcie karty.

    # 2 · Kosmici proszą
    Kolejno czerwony, niebieski i zielony:

    1. **Opisuje jedno życzenie** dowolnymi symbolami, poznanymi lub nie.
    2. Każdy Egipcjanin w tajemnicy **zaznacza jedno pole**. Odkryjcie plansze naraz.
    3. **Dowolne niespełnione życzenie tego kosmity:** żeton dla każdego, kto je zaznaczył, i jeden na kartę. Obiekt jest dostarczony i zostaje na stole.
    4. **Każde inne pole:** nic.

    # Koniec gry
    - Od razu, gdy kosmita ma **3 obiekty** (B: 5). Ten kosmita wygrywa.
    - Wygrywa też Egipcjanin, który ma **najwięcej żetonów**.
    - **Remis:** minuta na uporządkowanie notatek, potem decyduje liczba poprawnych symboli. Nadal remis: wspólna wygrana.

    # Warianty
    - **Pierwsze słowa:** przed grą każdy Egipcjanin podaje słowo i wszyscy widzą jego symbol.
    - **Poprawki:** co dwie rundy kosmici ścierają błędne notatki. Remis to wtedy wspólna wygrana.

    # 2–3 graczy
    - Jeden kosmita, **strona B, zielone** pola. Zielone żetony oznaczają dostawy.
    - **9 czerwonych żetonów** to zegar. Każda runda kosztuje jeden.
    - Zaznaczone **czarne pole** kosztuje jeszcze jeden, bez względu na liczbę zaznaczeń.
    - **Jeden Egipcjanin:** dwie próby po kolei. Druga jest dobrowolna i przepada po trafieniu.
    - **Dwóch Egipcjan:** za trafienia niebieskie żetony, potem zapasowe czerwone. Wygrywa ten, kto ma więcej.
    - **Koniec:** 8 obiektów albo brak czerwonego żetonu, gdy trzeba go zapłacić.
    - **Wynik we dwoje:** 0–3 brak porozumienia, 4–5 słabe, 6–7 prawie się udało, 8 pełne.
  calibration_name: "Kalibracja drukarki"
  calibration_print_long: |
    # Wyrównaj rewersy
    1. Wydrukuj ten arkusz **dwustronnie** w **rozmiarze rzeczywistym** (100%), z obrotem wzdłuż **długiej krawędzi**. Użyj zwykłego papieru i podajnika, z którego drukujesz karty.
  calibration_print_short: |
    # Wyrównaj rewersy
    1. Wydrukuj ten arkusz **dwustronnie** w **rozmiarze rzeczywistym** (100%), z obrotem wzdłuż **krótkiej krawędzi**. Użyj zwykłego papieru i podajnika, z którego drukujesz karty.
  calibration_read: |
    2. Przyłóż go do okna lub lampy, **tą stroną do siebie**.
    3. Przez każdą z czterech podziałek prześwituje prosta linia. Odczytaj z dokładnością do jednej dziesiątej, gdzie **przecina linię ukośną**. Uważaj na znak minus.
    4. Uruchom poniższe polecenie z wybraną nazwą drukarki i wpisz A, B, C i D.
  calibration_missed: |
    ## Jeśli linia nie trafia w podziałkę
    Drukarka przesuwa wydruk o ponad {range} mm. Wydrukuj arkusz ponownie ze zgrubną korektą, opisaną w poradniku drukowania.
  calibration_back: "Tył. Odczytuj arkusz z drugiej strony."
