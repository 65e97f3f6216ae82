# Two objects that follow each other share a card, so they never meet on a board: look-alikes
# are paired on purpose. After a change, run `xenodeck analyze`. The traits are model-labelled:
# `traits` are clearly true, and `partly` are those that people would argue about.
- id: elephant
  name: Elephant
  art: art/elephant.svg
  traits: [alive, big, power]
  partly: [danger, warm, valuable, solid]
- id: ox
  name: Ox
  art: art/ox.svg
  traits: [alive, big]
  partly: [food, power, tool, warm, valuable]
- id: key
  name: Key
  note: For a lock.
  art: art/key.svg
  traits: [metal, tool, solid, lightweight]
  partly: [defence, valuable]
- id: ring
  name: Ring
  note: For a finger.
  art: art/ring.svg
  traits: [round, metal, valuable, beautiful, lightweight, solid]
  partly: [clothing, bright]
- id: pyramid
  name: Pyramid
  art: art/pyramid.svg
  traits: [big, solid, sharp]
  partly: [power, beautiful, valuable]
- id: sarcophagus
  name: Sarcophagus
  art: art/sarcophagus.svg
  traits: [big, solid, valuable, beautiful]
  partly: [human, metal, long, defence]
- id: bee
  name: Bee
  art: art/bee.svg
  traits: [alive, flying, lightweight]
  partly: [danger, sharp, fast]
- id: falcon
  name: Falcon
  art: art/falcon.svg
  traits: [alive, flying, fast]
  partly: [danger, sharp, beautiful, lightweight]
- id: pharaoh
  name: Pharaoh
  art: art/pharaoh.svg
  traits: [alive, human, power]
  partly: [valuable, knowledge, warm]
- id: farmer
  name: Farmer
  art: art/farmer.svg
  traits: [alive, human]
  partly: [food, plant, tool, warm]
- id: hippo
  name: Hippo
  art: art/hippo.svg
  traits: [alive, big, danger]
  partly: [round, power, warm]
- id: lion
  name: Lion
  art: art/lion.svg
  traits: [alive, danger, big, power]
  partly: [fast, beautiful, sharp, warm]
- id: shirt
  name: Shirt
  art: art/shirt.svg
  traits: [clothing, lightweight]
  partly: [warm, beautiful]
- id: gloves
  name: Gloves
  art: art/gloves.svg
  traits: [clothing, warm, lightweight]
  partly: [defence]
- id: horse
  name: Horse
  art: art/horse.svg
  traits: [alive, big, fast]
  partly: [beautiful, valuable, warm, power]
- id: giraffe
  name: Giraffe
  art: art/giraffe.svg
  traits: [alive, big, long]
  partly: [beautiful, fast, warm]
- id: bowl
  name: Bowl
  art: art/bowl.svg
  traits: [round, solid]
  partly: [tool, food, lightweight, beautiful]
- id: well
  name: Well
  note: A water well.
  art: art/well.svg
  traits: [round, solid, big]
  partly: [liquid, tool, valuable]
- id: house
  name: Mud-brick house
  art: art/house.svg
  traits: [big, solid]
  partly: [defence, warm, valuable]
- id: wall
  name: City wall
  art: art/wall.svg
  traits: [big, long, solid, defence]
  partly: [power]
- id: scorpion
  name: Scorpion
  art: art/scorpion.svg
  traits: [alive, danger, sharp, lightweight]
  partly: [fast]
- id: pufferfish
  name: Pufferfish
  art: art/pufferfish.svg
  traits: [alive, round, sharp, danger]
  partly: [defence, food, lightweight]
- id: hammer
  name: Hammer
  art: art/hammer.svg
  traits: [tool, solid]
  partly: [weapon, metal, danger]
- id: sundial
  name: Sundial
  art: art/sundial.svg
  traits: [knowledge, tool, round, solid]
  partly: [bright]
- id: butterfly
  name: Butterfly
  art: art/butterfly.svg
  traits: [alive, flying, beautiful, lightweight]
  partly: [bright]
- id: duck
  name: Duck
  art: art/duck.svg
  traits: [alive, flying]
  partly: [food, lightweight, warm]
- id: chair
  name: Chair
  art: art/chair.svg
  traits: [solid]
  partly: [tool]
- id: boomerang
  name: Boomerang
  art: art/boomerang.svg
  traits: [weapon, flying, lightweight, solid]
  partly: [fast, danger]
- id: lightning
  name: Lightning
  art: art/lightning.svg
  traits: [bright, danger, fast, power]
  partly: [flying, warm, long, big]
- id: desert
  name: Desert
  art: art/desert.svg
  traits: [big, warm]
  partly: [danger, bright]
- id: sphinx
  name: Sphinx
  art: art/sphinx.svg
  traits: [big, solid, knowledge]
  partly: [power, beautiful, human, defence]
- id: stone-tablet
  name: Stone tablet
  art: art/stone-tablet.svg
  traits: [knowledge, solid]
  partly: [big, valuable]
- id: obelisk
  name: Obelisk
  art: art/obelisk.svg
  traits: [big, long, solid, sharp]
  partly: [beautiful, power, knowledge]
- id: cloud
  name: Cloud
  art: art/cloud.svg
  traits: [flying, big]
  partly: [lightweight, liquid, beautiful]
- id: mouse
  name: Mouse
  note: The animal.
  art: art/mouse.svg
  traits: [alive, lightweight, fast]
  partly: [warm]
- id: cat
  name: Cat
  art: art/cat.svg
  traits: [alive]
  partly: [fast, beautiful, warm, lightweight, sharp]
- id: reed-boat
  name: Reed boat
  art: art/reed-boat.svg
  traits: [big, long]
  partly: [plant, tool, fast, lightweight]
- id: river
  name: River
  art: art/river.svg
  traits: [liquid, long, big]
  partly: [beautiful, fast, valuable, danger]
- id: chariot
  name: Chariot
  art: art/chariot.svg
  traits: [fast, big, solid]
  partly: [weapon, valuable, tool, danger]
- id: grapes
  name: Grapes
  art: art/grapes.svg
  traits: [food, plant, round, lightweight]
  partly: [liquid]
- id: temple
  name: Temple
  note: The building.
  art: art/temple.svg
  traits: [big, solid, beautiful]
  partly: [power, knowledge, valuable]
- id: vase
  name: Vase
  art: art/vase.svg
  traits: [solid, beautiful]
  partly: [round, valuable, liquid]
- id: needle
  name: Needle
  art: art/needle.svg
  traits: [tool, sharp, metal, lightweight, solid]
  partly: [long, clothing, danger]
- id: saw
  name: Saw
  note: The tool.
  art: art/saw.svg
  traits: [tool, sharp, metal, solid]
  partly: [long, danger]
- id: fortress
  name: Fortress
  art: art/fortress.svg
  traits: [big, solid, defence]
  partly: [power]
- id: shield
  name: Shield
  art: art/shield.svg
  traits: [defence, solid]
  partly: [weapon, big, round]
- id: lotus
  name: Lotus
  art: art/lotus.svg
  traits: [plant, beautiful, lightweight, alive]
  partly: [round]
- id: leaves
  name: Dry leaves
  art: art/leaves.svg
  traits: [plant, lightweight]
  partly: [flying, beautiful]
- id: flute
  name: Flute
  art: art/flute.svg
  traits: [long, lightweight, solid]
  partly: [beautiful, tool]
- id: reed-pen
  name: Reed pen
  note: For writing.
  art: art/reed-pen.svg
  traits: [tool, knowledge, lightweight, long, solid]
  partly: [sharp, plant]
- id: oven
  name: Oven
  art: art/oven.svg
  traits: [warm, solid, tool]
  partly: [food, round, big, bright, danger]
- id: oil-lamp
  name: Oil lamp
  art: art/oil-lamp.svg
  traits: [bright, warm, tool, solid]
  partly: [liquid, lightweight]
- id: fish
  name: Fish
  art: art/fish.svg
  traits: [alive, food]
  partly: [fast, lightweight]
- id: meat
  name: Meat
  art: art/meat.svg
  traits: [food]
  partly: [warm, solid, valuable]
- id: papyrus
  name: Papyrus plant
  art: art/papyrus.svg
  traits: [plant, long, alive]
  partly: [lightweight, knowledge]
- id: palm
  name: Palm tree
  art: art/palm.svg
  traits: [plant, alive, big, long]
  partly: [food, beautiful, solid]
- id: wheat
  name: Wheat
  art: art/wheat.svg
  traits: [plant, food, lightweight]
  partly: [long, alive, valuable]
- id: cucumber
  name: Cucumber
  art: art/cucumber.svg
  traits: [food, plant, long, lightweight]
  partly: [solid]
- id: mirror
  name: Mirror
  art: art/mirror.svg
  traits: [bright, round, solid]
  partly: [metal, tool, beautiful, valuable]
- id: pearl
  name: Pearl
  art: art/pearl.svg
  traits: [round, valuable, beautiful, solid, lightweight]
  partly: [bright]
- id: queen
  name: Queen
  art: art/queen.svg
  traits: [alive, human, power, beautiful]
  partly: [valuable, warm]
- id: throne
  name: Throne
  art: art/throne.svg
  traits: [power, valuable, solid, beautiful]
  partly: [big, metal]
- id: scribe
  name: Scribe
  art: art/scribe.svg
  traits: [alive, human, knowledge]
  partly: [warm]
- id: mummy
  name: Mummy
  note: A bandaged corpse.
  art: art/mummy.svg
  traits: [human]
  partly: [danger, clothing, solid]
- id: fire
  name: Fire
  art: art/fire.svg
  traits: [warm, bright, danger]
  partly: [power, beautiful, weapon]
- id: torch
  name: Torch
  note: A burning stick.
  art: art/torch.svg
  traits: [bright, warm]
  partly: [tool, danger, long, weapon]
- id: soldier
  name: Soldier
  art: art/soldier.svg
  traits: [alive, human, weapon, defence]
  partly: [danger, power, warm]
- id: dancer
  name: Dancer
  art: art/dancer.svg
  traits: [alive, human, beautiful]
  partly: [fast, warm, lightweight]
- id: honey
  name: Honey
  art: art/honey.svg
  traits: [food, liquid]
  partly: [valuable, bright]
- id: rain
  name: Rain
  art: art/rain.svg
  traits: [liquid]
  partly: [flying, valuable]
- id: axe
  name: Axe
  art: art/axe.svg
  traits: [tool, sharp, metal, weapon, solid, danger]
  partly: [long]
- id: arrow
  name: Arrow
  art: art/arrow.svg
  traits: [weapon, sharp, flying, fast, long, danger, lightweight, solid]
  partly: [metal]
- id: comet
  name: Comet
  art: art/comet.svg
  traits: [bright, flying, fast]
  partly: [big, beautiful, danger, long]
- id: whirlwind
  name: Whirlwind
  art: art/whirlwind.svg
  traits: [danger, fast, big]
  partly: [power, flying, round]
- id: watermelon
  name: Watermelon
  art: art/watermelon.svg
  traits: [food, plant]
  partly: [round, liquid, big]
- id: egg
  name: Egg
  art: art/egg.svg
  traits: [food, round, lightweight]
  partly: [solid, alive]
- id: cobra
  name: Cobra
  art: art/cobra.svg
  traits: [alive, danger, long]
  partly: [fast, sharp]
- id: crocodile
  name: Crocodile
  art: art/crocodile.svg
  traits: [alive, danger, long, big]
  partly: [sharp, fast, power]
- id: crown
  name: Crown
  art: art/crown.svg
  traits: [metal, valuable, power, beautiful, solid]
  partly: [clothing, round, bright]
- id: gold
  name: Gold
  art: art/gold.svg
  traits: [metal, valuable, bright, solid]
  partly: [beautiful, power]
- id: scarab
  name: Scarab
  art: art/scarab.svg
  traits: [alive, lightweight]
  partly: [flying, beautiful, round, solid]
- id: worm
  name: Worm
  art: art/worm.svg
  traits: [alive, long, lightweight]
  partly: [food]
- id: spear
  name: Spear
  art: art/spear.svg
  traits: [weapon, long, sharp, danger, solid]
  partly: [flying, metal]
- id: sword
  name: Sword
  art: art/sword.svg
  traits: [weapon, sharp, metal, danger, solid, long]
  partly: [power, defence]
- id: dress
  name: Dress
  art: art/dress.svg
  traits: [clothing, beautiful, long, lightweight]
  partly: [valuable, warm]
- id: fan
  name: Fan
  note: A hand fan of feathers.
  art: art/fan.svg
  traits: [lightweight, beautiful]
  partly: [tool, long]
- id: sun
  name: Sun
  art: art/sun.svg
  traits: [bright, warm, round, big]
  partly: [power, beautiful, flying]
- id: drum
  name: Drum
  art: art/drum.svg
  traits: [round]
  partly: [solid, tool, lightweight]
- id: necklace
  name: Necklace
  art: art/necklace.svg
  traits: [beautiful, valuable, round, lightweight]
  partly: [clothing, metal, bright]
- id: gem
  name: Gem
  art: art/gem.svg
  traits: [valuable, beautiful, solid, bright, lightweight]
  partly: [sharp]
- id: armour
  name: Armour
  art: art/armour.svg
  traits: [defence, clothing, metal, solid]
  partly: [valuable]
- id: amulet
  name: Amulet
  note: A protective charm.
  art: art/amulet.svg
  traits: [defence, round, solid, lightweight]
  partly: [beautiful, valuable, power, clothing, metal]
- id: rainbow
  name: Rainbow
  art: art/rainbow.svg
  traits: [beautiful, bright, big]
  partly: [long, round, flying]
- id: moon
  name: Moon
  art: art/moon.svg
  traits: [bright, big]
  partly: [round, beautiful, flying, solid]
- id: cloak
  name: Cloak
  art: art/cloak.svg
  traits: [clothing, warm]
  partly: [long, defence, beautiful]
- id: belt
  name: Belt
  art: art/belt.svg
  traits: [clothing, long, lightweight]
  partly: [round, tool]
- id: turtle
  name: Turtle
  art: art/turtle.svg
  traits: [alive, defence]
  partly: [round, solid]
- id: hedgehog
  name: Hedgehog
  art: art/hedgehog.svg
  traits: [alive, sharp, defence]
  partly: [round, lightweight]
- id: leopard
  name: Leopard
  art: art/leopard.svg
  traits: [alive, fast, danger]
  partly: [beautiful, big, sharp, warm]
- id: dog
  name: Dog
  art: art/dog.svg
  traits: [alive, fast]
  partly: [defence, warm, danger]
- id: ladder
  name: Ladder
  art: art/ladder.svg
  traits: [long, tool, solid]
  partly: [big]
- id: rope
  name: Rope
  art: art/rope.svg
  traits: [long, tool]
  partly: [lightweight, round]
- id: perfume
  name: Perfume
  art: art/perfume.svg
  traits: [liquid, valuable, lightweight]
  partly: [beautiful]
- id: drop
  name: Drop of water
  art: art/drop.svg
  traits: [liquid, lightweight]
  partly: [food, round, valuable]
- id: map
  name: Map
  note: Of a country.
  art: art/map.svg
  traits: [knowledge, lightweight]
  partly: [tool, valuable]
- id: basket
  name: Basket
  art: art/basket.svg
  traits: [lightweight, tool]
  partly: [round, plant]
- id: soup
  name: Soup
  art: art/soup.svg
  traits: [food, liquid, warm]
  partly: [round]
- id: wave
  name: Great wave
  note: A great wave of water.
  art: art/wave.svg
  traits: [liquid, big, danger]
  partly: [power, fast]
- id: bow
  name: Bow
  note: The weapon.
  art: art/bow.svg
  traits: [weapon, danger]
  partly: [flying, fast, sharp, long, lightweight]
- id: poison
  name: Poison
  art: art/poison.svg
  traits: [liquid, danger]
  partly: [weapon, lightweight]
- id: owl
  name: Owl
  art: art/owl.svg
  traits: [alive, flying, knowledge]
  partly: [lightweight, beautiful]
- id: flamingo
  name: Flamingo
  art: art/flamingo.svg
  traits: [alive, flying, beautiful]
  partly: [long, bright, warm]
- id: scales
  name: Scales
  note: A balance for weighing.
  art: art/scales.svg
  traits: [tool, metal, solid]
  partly: [knowledge, valuable]
- id: cauldron
  name: Cauldron
  art: art/cauldron.svg
  traits: [metal, round, solid, tool, warm]
  partly: [big, food, liquid]
- id: dagger
  name: Dagger
  art: art/dagger.svg
  traits: [weapon, sharp, metal, danger, solid]
  partly: [lightweight, tool]
- id: mace
  name: Mace
  note: The weapon.
  art: art/mace.svg
  traits: [weapon, danger, solid, metal]
  partly: [round, long, power, sharp]
- id: log
  name: Log
  note: A piece of a tree trunk.
  art: art/log.svg
  traits: [solid, plant]
  partly: [long, round, warm, big]
- id: rose
  name: Rose
  note: The flower.
  art: art/rose.svg
  traits: [plant, alive, beautiful, sharp, lightweight]
  partly: [long]
- id: chain
  name: Chain
  art: art/chain.svg
  traits: [metal, long, solid]
  partly: [tool, defence, weapon]
- id: sceptre
  name: Sceptre
  note: The staff of a ruler.
  art: art/sceptre.svg
  traits: [power, long, valuable, solid, metal]
  partly: [beautiful, bright, weapon]
