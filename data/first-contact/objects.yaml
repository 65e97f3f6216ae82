# Two objects that follow each other share a card. The traits are model-labelled:
# `traits` are clearly true, and `partly` are those that people would argue about.
- id: elephant
  name: Elephant
  art: 🐘
  traits: [alive, big, power]
  partly: [danger, warm, valuable, solid]
- id: key
  name: Key
  note: For a lock.
  art: 🗝️
  traits: [metal, tool, solid]
  partly: [lightweight, defence, valuable]
- id: pyramid
  name: Pyramid
  art: art/pyramid.svg
  traits: [big, solid]
  partly: [power, beautiful, valuable, sharp]
- id: bee
  name: Bee
  art: 🐝
  traits: [alive, flying, lightweight]
  partly: [danger, sharp, fast]
- id: pharaoh
  name: Pharaoh
  art: art/pharaoh.svg
  traits: [alive, human, power]
  partly: [valuable, knowledge, warm]
- id: onion
  name: Onion
  art: 🧅
  traits: [food, plant, round]
  partly: [lightweight, solid, sharp]
- id: hippo
  name: Hippo
  art: 🦛
  traits: [alive, big, danger]
  partly: [round, power, warm]
- id: shirt
  name: Shirt
  art: art/shirt.svg
  traits: [clothing, lightweight]
  partly: [warm, beautiful]
- id: horse
  name: Horse
  art: 🐎
  traits: [alive, big, fast]
  partly: [beautiful, valuable, warm, power]
- id: bowl
  name: Bowl
  art: art/bowl.svg
  traits: [round, solid]
  partly: [tool, food, lightweight, beautiful]
- id: sarcophagus
  name: Sarcophagus
  art: art/sarcophagus.svg
  traits: [big, solid, valuable, beautiful]
  partly: [human, metal, long, defence]
- id: feather
  name: Feather
  art: 🪶
  traits: [lightweight]
  partly: [flying, beautiful, long]
- id: house
  name: Mud-brick house
  art: art/house.svg
  traits: [big, solid]
  partly: [defence, warm, valuable]
- id: scorpion
  name: Scorpion
  art: 🦂
  traits: [alive, danger, sharp]
  partly: [lightweight, fast]
- id: hammer
  name: Hammer
  art: art/hammer.svg
  traits: [tool, solid]
  partly: [weapon, metal, danger]
- id: butterfly
  name: Butterfly
  art: 🦋
  traits: [alive, flying, beautiful, lightweight]
  partly: [bright]
- id: chair
  name: Chair
  art: 🪑
  traits: [solid]
  partly: [tool]
- id: lightning
  name: Lightning
  art: ⚡
  traits: [bright, danger, fast, power]
  partly: [flying, warm, long, big]
- id: sphinx
  name: Sphinx
  art: art/sphinx.svg
  traits: [big, solid, knowledge]
  partly: [power, beautiful, human, defence]
- id: milk
  name: Milk
  art: art/milk.svg
  traits: [liquid, food]
  partly: [warm, bright]
- id: obelisk
  name: Obelisk
  art: art/obelisk.svg
  traits: [big, long, solid]
  partly: [sharp, beautiful, power, knowledge]
- id: mouse
  name: Mouse
  note: The animal.
  art: 🐁
  traits: [alive, lightweight, fast]
  partly: [warm]
- id: reed-boat
  name: Reed boat
  art: art/reed-boat.svg
  traits: [big, long]
  partly: [plant, tool, fast, lightweight]
- id: ring
  name: Ring
  note: For a finger.
  art: art/ring.svg
  traits: [round, metal, valuable, beautiful, lightweight, solid]
  partly: [clothing, bright]
- id: chariot
  name: Chariot
  art: art/chariot.svg
  traits: [fast, big, solid]
  partly: [weapon, valuable, tool, danger]
- id: grapes
  name: Grapes
  art: 🍇
  traits: [food, plant, round]
  partly: [lightweight]
- id: temple
  name: Temple
  note: The building.
  art: art/temple.svg
  traits: [big, solid, beautiful]
  partly: [power, knowledge, valuable]
- id: needle
  name: Needle
  art: 🪡
  traits: [tool, sharp, metal, lightweight, solid]
  partly: [long, clothing, danger]
- id: fortress
  name: Fortress
  art: art/fortress.svg
  traits: [big, solid, defence]
  partly: [power]
- id: lotus
  name: Lotus
  art: 🪷
  traits: [plant, beautiful, lightweight]
  partly: [alive]
- id: well
  name: Well
  note: A water well.
  art: art/well.svg
  traits: [round, solid]
  partly: [liquid, big, tool, valuable]
- id: falcon
  name: Falcon
  art: art/falcon.svg
  traits: [alive, flying, fast]
  partly: [danger, sharp, beautiful, lightweight]
- id: river
  name: River
  art: art/river.svg
  traits: [liquid, long, big]
  partly: [beautiful, fast, valuable, danger]
- id: helmet
  name: Helmet
  art: art/helmet.svg
  traits: [defence, metal, clothing, solid]
  partly: [round]
- id: desert
  name: Desert
  art: art/desert.svg
  traits: [big, warm]
  partly: [danger, bright]
- id: flute
  name: Flute
  art: 🪈
  traits: [long, lightweight]
  partly: [beautiful, tool, solid]
- id: oven
  name: Oven
  art: art/oven.svg
  traits: [warm, solid, tool]
  partly: [food, round, big, bright, danger]
- id: fish
  name: Fish
  art: 🐟
  traits: [alive, food]
  partly: [fast, lightweight]
- id: papyrus
  name: Papyrus plant
  art: art/papyrus.svg
  traits: [plant, long, alive]
  partly: [lightweight, knowledge]
- id: shield
  name: Shield
  art: art/shield.svg
  traits: [defence, solid]
  partly: [weapon, big, round]
- id: wheat
  name: Wheat
  art: art/wheat.svg
  traits: [plant, food]
  partly: [long, lightweight, alive, valuable]
- id: mirror
  name: Mirror
  art: art/mirror.svg
  traits: [bright, round, solid]
  partly: [metal, tool, beautiful, valuable]
- id: queen
  name: Queen
  art: art/queen.svg
  traits: [alive, human, power, beautiful]
  partly: [valuable, warm]
- id: rock
  name: Rock
  art: 🪨
  traits: [solid]
  partly: [big, round, weapon]
- id: scribe
  name: Scribe
  art: art/scribe.svg
  traits: [alive, human, knowledge]
  partly: [warm]
- id: fire
  name: Fire
  art: 🔥
  traits: [warm, bright, danger]
  partly: [power, beautiful, weapon]
- id: soldier
  name: Soldier
  art: art/soldier.svg
  traits: [alive, human, weapon, defence]
  partly: [danger, power, warm]
- id: honey
  name: Honey
  art: 🍯
  traits: [food, liquid]
  partly: [valuable, bright]
- id: dancer
  name: Dancer
  art: art/dancer.svg
  traits: [alive, human, beautiful]
  partly: [fast, warm, lightweight]
- id: axe
  name: Axe
  art: 🪓
  traits: [tool, sharp, metal, weapon, solid]
  partly: [danger]
- id: farmer
  name: Farmer
  art: art/farmer.svg
  traits: [alive, human]
  partly: [food, plant, tool, warm]
- id: comet
  name: Comet
  art: ☄️
  traits: [bright, flying, fast]
  partly: [big, beautiful, danger, long]
- id: mummy
  name: Mummy
  note: A bandaged corpse.
  art: art/mummy.svg
  traits: [human]
  partly: [danger, clothing, solid]
- id: watermelon
  name: Watermelon
  art: 🍉
  traits: [food, plant]
  partly: [round, liquid, big]
- id: cobra
  name: Cobra
  art: art/cobra.svg
  traits: [alive, danger, long]
  partly: [fast, sharp]
- id: crown
  name: Crown
  art: art/crown.svg
  traits: [metal, valuable, power, beautiful, solid]
  partly: [clothing, round, bright]
- id: scarab
  name: Scarab
  art: art/scarab.svg
  traits: [alive, lightweight]
  partly: [flying, beautiful, round, solid]
- id: spear
  name: Spear
  art: art/spear.svg
  traits: [weapon, long, sharp, danger, solid]
  partly: [flying, metal]
- id: ibis
  name: Ibis
  art: art/ibis.svg
  traits: [alive, flying]
  partly: [long, beautiful, lightweight, knowledge]
- id: gold
  name: Gold
  art: art/gold.svg
  traits: [metal, valuable, bright, solid]
  partly: [beautiful, power]
- id: throne
  name: Throne
  art: art/throne.svg
  traits: [power, valuable, solid, beautiful]
  partly: [big, metal]
- id: egg
  name: Egg
  art: 🥚
  traits: [food, round, lightweight]
  partly: [solid, alive]
- id: dress
  name: Dress
  art: art/dress.svg
  traits: [clothing, beautiful, long]
  partly: [lightweight, valuable, warm]
- id: crocodile
  name: Crocodile
  art: 🐊
  traits: [alive, danger, long, big]
  partly: [sharp, fast, power]
- id: sandals
  name: Sandals
  art: art/sandals.svg
  traits: [clothing, lightweight]
  partly: [defence]
- id: sun
  name: Sun
  art: ☀️
  traits: [bright, warm, round, big]
  partly: [power, beautiful, flying]
- id: necklace
  name: Necklace
  art: art/necklace.svg
  traits: [beautiful, valuable, round]
  partly: [clothing, metal, lightweight, bright]
- id: donkey
  name: Donkey
  art: 🫏
  traits: [alive]
  partly: [big, tool, warm]
- id: armour
  name: Armour
  art: art/armour.svg
  traits: [defence, clothing, metal, solid]
  partly: [valuable]
- id: rainbow
  name: Rainbow
  art: 🌈
  traits: [beautiful, bright, big]
  partly: [long, round, flying]
- id: sword
  name: Sword
  art: art/sword.svg
  traits: [weapon, sharp, metal, danger, solid]
  partly: [long, power, defence]
- id: duck
  name: Duck
  art: 🦆
  traits: [alive, flying]
  partly: [food, lightweight, warm]
- id: sickle
  name: Sickle
  art: art/sickle.svg
  traits: [tool, sharp, metal, solid]
  partly: [danger, round, weapon, plant]
- id: moon
  name: Moon
  art: 🌙
  traits: [bright, big]
  partly: [round, beautiful, flying, solid]
- id: fan
  name: Fan
  note: A hand fan of feathers.
  art: art/fan.svg
  traits: [lightweight, beautiful]
  partly: [tool, long]
- id: ox
  name: Ox
  art: 🐂
  traits: [alive, big]
  partly: [food, power, tool, warm, valuable]
- id: cloak
  name: Cloak
  art: art/cloak.svg
  traits: [clothing, warm]
  partly: [long, defence, beautiful]
- id: gem
  name: Gem
  art: 💎
  traits: [valuable, beautiful, solid, bright]
  partly: [sharp, lightweight]
- id: oil-lamp
  name: Oil lamp
  art: art/oil-lamp.svg
  traits: [bright, warm, tool]
  partly: [liquid, lightweight, solid]
- id: giraffe
  name: Giraffe
  art: 🦒
  traits: [alive, big, long]
  partly: [beautiful, fast, warm]
- id: torch
  name: Torch
  note: A burning stick.
  art: art/torch.svg
  traits: [bright, warm]
  partly: [tool, danger, long, weapon]
- id: turtle
  name: Turtle
  art: 🐢
  traits: [alive, defence]
  partly: [round, solid]
- id: harp
  name: Harp
  art: art/harp.svg
  traits: [beautiful, solid]
  partly: [big, valuable, tool]
- id: leopard
  name: Leopard
  art: 🐆
  traits: [alive, fast, danger]
  partly: [beautiful, big, sharp, warm]
- id: sundial
  name: Sundial
  art: art/sundial.svg
  traits: [knowledge, tool, round, solid]
  partly: [bright]
- id: monkey
  name: Monkey
  art: 🐒
  traits: [alive]
  partly: [fast, warm, human]
- id: wine
  name: Wine
  art: art/wine.svg
  traits: [liquid]
  partly: [food, valuable, plant]
- id: ladder
  name: Ladder
  art: 🪜
  traits: [long, tool, solid]
  partly: [big]
- id: perfume
  name: Perfume
  art: art/perfume.svg
  traits: [liquid, valuable]
  partly: [beautiful, lightweight]
- id: camel
  name: Camel
  art: 🐪
  traits: [alive, big]
  partly: [warm, valuable, tool, fast]
- id: map
  name: Map
  note: Of a country.
  art: art/map.svg
  traits: [knowledge, lightweight]
  partly: [tool, valuable]
- id: lion
  name: Lion
  art: 🦁
  traits: [alive, danger, big, power]
  partly: [fast, beautiful, sharp, warm]
- id: stone-tablet
  name: Stone tablet
  art: art/stone-tablet.svg
  traits: [knowledge, solid]
  partly: [big, valuable]
- id: cat
  name: Cat
  art: 🐈
  traits: [alive]
  partly: [fast, beautiful, warm, lightweight, sharp]
- id: soup
  name: Soup
  art: art/soup.svg
  traits: [food, liquid, warm]
  partly: [round]
- id: bow
  name: Bow
  note: The weapon.
  art: 🏹
  traits: [weapon, danger]
  partly: [flying, fast, sharp, long, lightweight]
- id: rope
  name: Rope
  art: art/rope.svg
  traits: [long, tool]
  partly: [lightweight, round]
- id: owl
  name: Owl
  art: 🦉
  traits: [alive, flying, knowledge]
  partly: [lightweight, beautiful]
- id: vase
  name: Vase
  art: art/vase.svg
  traits: [solid, beautiful]
  partly: [round, valuable, liquid]
- id: dog
  name: Dog
  art: 🐕
  traits: [alive, fast]
  partly: [defence, warm, danger]
- id: scroll
  name: Scroll
  note: A roll of writing.
  art: 📜
  traits: [knowledge, lightweight]
  partly: [long, valuable, plant]
- id: hedgehog
  name: Hedgehog
  art: 🦔
  traits: [alive, sharp, defence]
  partly: [round, lightweight]
- id: scales
  name: Scales
  note: A balance for weighing.
  art: ⚖️
  traits: [tool, metal, solid]
  partly: [knowledge, valuable]
- id: ram
  name: Ram
  note: A male sheep.
  art: 🐏
  traits: [alive]
  partly: [warm, food, clothing, big]
- id: dagger
  name: Dagger
  art: 🗡️
  traits: [weapon, sharp, metal, danger, solid]
  partly: [lightweight, tool]
- id: cucumber
  name: Cucumber
  art: 🥒
  traits: [food, plant, long]
  partly: [lightweight, solid]
- id: star
  name: Star
  art: ⭐
  traits: [bright]
  partly: [beautiful, big, flying, warm, sharp]
- id: meat
  name: Meat
  art: 🍖
  traits: [food]
  partly: [warm, solid, valuable]
- id: boomerang
  name: Boomerang
  art: 🪃
  traits: [weapon, flying, lightweight, solid]
  partly: [fast, danger]
- id: bread
  name: Bread
  art: 🫓
  traits: [food, round]
  partly: [warm, lightweight, plant]
- id: whirlwind
  name: Whirlwind
  art: 🌪️
  traits: [danger, fast, big]
  partly: [power, flying, round]
- id: palm
  name: Palm tree
  art: 🌴
  traits: [plant, alive, big, long]
  partly: [food, beautiful, solid]
- id: drum
  name: Drum
  art: 🪘
  traits: [round]
  partly: [solid, tool, lightweight]
- id: log
  name: Log
  note: A piece of a tree trunk.
  art: 🪵
  traits: [solid, plant]
  partly: [long, round, warm, big]
- id: baby
  name: Baby
  art: 👶🏽
  traits: [alive, human]
  partly: [lightweight, warm, beautiful, valuable]
- id: rain
  name: Rain
  art: 🌧️
  traits: [liquid]
  partly: [flying, valuable]
- id: saw
  name: Saw
  note: The tool.
  art: 🪚
  traits: [tool, sharp, metal, solid]
  partly: [long, danger]
- id: olives
  name: Olives
  art: 🫒
  traits: [food, plant, lightweight]
  partly: [round]
- id: basket
  name: Basket
  art: 🧺
  traits: [lightweight, tool]
  partly: [round, plant]
- id: bone
  name: Bone
  art: 🦴
  traits: [solid]
  partly: [long, lightweight, food, human]
