# The objects. `art` is an emoji, or a drawing in this folder or in first-contact.
# The house, shirt, hammer and dancer keep their emoji, since their drawings are of ancient Egypt.
# `aliases` are other English names, and a `note` says which thing a name means.

# Farm animals and pets
- id: cow
  name: Cow
  art: 🐄
  topics: [farm]
  traits: [alive, big, heavy, animal, legs, natural, tail]
  partly: [soft, loud, furry, brown, white, black, smelly, pattern]
- id: ox
  name: Ox
  art: art/ox.svg
  aliases: [Bull]
  topics: [farm, egypt]
  traits: [alive, big, heavy, animal, legs, brown, natural, tail]
  partly: [danger, sharp, power, furry, black, smelly]
- id: pig
  name: Pig
  art: 🐖
  topics: [farm]
  traits: [alive, heavy, animal, legs, smelly, natural, tail]
  partly: [food, soft, loud]
- id: sheep
  name: Sheep
  art: 🐑
  aliases: [Lamb]
  topics: [farm]
  traits: [alive, soft, heavy, animal, furry, legs, white, natural]
  partly: [warm, smelly, tail]
- id: goat
  name: Goat
  art: 🐐
  topics: [farm]
  traits: [alive, animal, furry, legs, natural]
  partly: [soft, heavy, wild, brown, white, smelly, tail]
- id: horse
  name: Horse
  art: art/horse.svg
  aliases: [Pony]
  topics: [farm, sport, egypt]
  traits: [alive, big, fast, heavy, animal, legs, brown, natural, tail]
  partly: [beautiful, valuable, power, sport, furry, smelly, teeth]
- id: donkey
  name: Donkey
  art: 🫏
  topics: [farm, egypt]
  traits: [alive, heavy, animal, furry, legs, natural, tail]
  partly: [big, loud, brown, smelly, teeth]
- id: llama
  name: Llama
  art: 🦙
  aliases: [Alpaca]
  topics: [farm, zoo]
  traits: [alive, soft, heavy, animal, furry, legs, natural]
  partly: [big, warm, wild, brown, white, tail]
- id: hen
  name: Hen
  art: 🐔
  aliases: [Chicken]
  topics: [farm]
  traits: [alive, animal, legs, natural]
  partly: [food, flying, soft, brown, white, tail]
- id: cockerel
  name: Cockerel
  art: 🐓
  aliases: [Rooster]
  topics: [farm]
  traits: [alive, loud, animal, legs, natural, tail]
  partly: [flying, soft, red, brown]
- id: chick
  name: Chick
  art: 🐥
  topics: [farm]
  traits: [alive, lightweight, soft, animal, legs, small, yellow, natural]
  partly: [warm, fragile, furry]
- id: duck
  name: Duck
  art: art/duck.svg
  topics: [farm, garden, egypt]
  traits: [alive, flying, animal, legs, swimming, natural]
  partly: [food, soft, loud, wild, green, yellow, brown, white, wet, tail]
- id: goose
  name: Goose
  art: 🪿
  topics: [farm, egypt]
  traits: [alive, flying, animal, legs, swimming, white, natural]
  partly: [soft, loud, wild, wet, sky, tail]
- id: turkey
  name: Turkey
  art: 🦃
  note: The bird.
  topics: [farm, winter]
  traits: [alive, animal, legs, brown, natural, tail]
  partly: [food, soft, loud, wild, black, cooked]
- id: dog
  name: Dog
  art: art/dog.svg
  aliases: [Puppy]
  topics: [farm, home, garden, egypt]
  traits: [alive, animal, furry, legs, natural, tail, teeth]
  partly: [warm, defence, fast, soft, loud, heavy, swimming, brown, smelly, indoors]
- id: poodle
  name: Poodle
  art: 🐩
  topics: [city, home]
  traits: [alive, soft, animal, furry, legs, white, natural, tail]
  partly: [beautiful, warm, fast, loud, indoors, teeth]
- id: cat
  name: Cat
  art: art/cat.svg
  aliases: [Kitten]
  topics: [farm, home, garden, egypt]
  traits: [alive, soft, animal, furry, legs, natural, tail]
  partly: [sharp, beautiful, warm, fast, night, indoors, teeth, pattern, bendy]
- id: rabbit
  name: Rabbit
  art: 🐇
  aliases: [Bunny]
  topics: [farm, forest, garden]
  traits: [alive, soft, animal, furry, legs, natural]
  partly: [warm, fast, wild, brown, white, tail, teeth]
- id: hamster
  name: Hamster
  art: 🐹
  topics: [home]
  traits: [alive, lightweight, soft, animal, furry, legs, small, indoors, natural]
  partly: [warm, yellow, brown, night, teeth]
- id: mouse
  name: Mouse
  art: art/mouse.svg
  note: The animal.
  topics: [farm, forest, egypt]
  traits: [alive, lightweight, animal, furry, legs, small, natural, tail]
  partly: [fast, soft, wild, brown, white, night, indoors, teeth]

# Wild animals
- id: elephant
  name: Elephant
  art: art/elephant.svg
  topics: [zoo, egypt]
  traits: [alive, big, heavy, animal, legs, wild, natural, tail, teeth]
  partly: [danger, solid, power, loud, tall]
- id: lion
  name: Lion
  art: art/lion.svg
  topics: [zoo, egypt]
  traits: [alive, danger, fast, power, loud, heavy, animal, furry, legs, wild, natural, tail, teeth]
  partly: [big, sharp, beautiful, soft, yellow, brown]
- id: tiger
  name: Tiger
  art: 🐅
  topics: [zoo]
  traits: [alive, danger, beautiful, fast, heavy, animal, furry, legs, wild, natural, tail, teeth, pattern]
  partly: [big, sharp, power, soft, loud, yellow, night]
- id: leopard
  name: Leopard
  art: art/leopard.svg
  topics: [zoo, egypt]
  traits: [alive, danger, fast, heavy, animal, furry, legs, wild, yellow, natural, tail, teeth, pattern]
  partly: [big, sharp, beautiful, power, soft, night]
- id: giraffe
  name: Giraffe
  art: art/giraffe.svg
  topics: [zoo, egypt]
  traits: [alive, big, heavy, animal, legs, wild, tall, natural, tail, pattern]
  partly: [beautiful, long, fast, furry, yellow, brown]
- id: zebra
  name: Zebra
  art: 🦓
  topics: [zoo]
  traits: [alive, big, fast, heavy, animal, legs, wild, natural, tail, pattern]
  partly: [beautiful, furry, white, black]
- id: hippo
  name: Hippo
  art: art/hippo.svg
  aliases: [Hippopotamus]
  topics: [zoo, egypt]
  traits: [alive, big, danger, heavy, animal, legs, swimming, wild, natural, teeth]
  partly: [wet, tail]
- id: rhino
  name: Rhino
  art: 🦏
  aliases: [Rhinoceros]
  topics: [zoo]
  traits: [alive, big, danger, heavy, animal, legs, wild, natural]
  partly: [solid, sharp, fast, power, tail]
- id: camel
  name: Camel
  art: 🐪
  aliases: [Dromedary]
  topics: [zoo, travel, egypt]
  traits: [alive, big, heavy, animal, legs, brown, natural]
  partly: [fast, furry, wild, yellow, smelly, tail, teeth]
- id: monkey
  name: Monkey
  art: 🐒
  topics: [zoo]
  traits: [alive, animal, furry, legs, wild, brown, natural, tail]
  partly: [fast, soft, loud, teeth]
- id: gorilla
  name: Gorilla
  art: 🦍
  topics: [zoo]
  traits: [alive, heavy, animal, furry, legs, wild, black, natural]
  partly: [big, danger, power, loud, teeth]
- id: orangutan
  name: Orangutan
  art: 🦧
  topics: [zoo]
  traits: [alive, heavy, animal, furry, legs, wild, natural]
  partly: [soft, red, brown]
- id: panda
  name: Panda
  art: 🐼
  topics: [zoo]
  traits: [alive, heavy, animal, furry, legs, wild, natural]
  partly: [big, beautiful, soft, white, black, pattern]
- id: koala
  name: Koala
  art: 🐨
  topics: [zoo]
  traits: [alive, soft, animal, furry, legs, wild, natural]
- id: kangaroo
  name: Kangaroo
  art: 🦘
  topics: [zoo]
  traits: [alive, fast, heavy, animal, furry, legs, wild, brown, natural, tail]
  partly: [soft]
- id: sloth
  name: Sloth
  art: 🦥
  topics: [zoo]
  traits: [alive, animal, furry, legs, wild, brown, natural]
  partly: [soft]
- id: bison
  name: Bison
  art: 🦬
  aliases: [Buffalo]
  topics: [zoo]
  traits: [alive, big, heavy, animal, furry, legs, wild, brown, natural]
  partly: [danger, fast, power, smelly, tail]
- id: bear
  name: Bear
  art: 🐻
  topics: [forest, zoo]
  traits: [alive, big, danger, heavy, animal, furry, legs, wild, brown, natural, teeth]
  partly: [sharp, fast, power, soft, loud, black]
- id: polar-bear
  name: Polar bear
  art: 🐻‍❄️
  topics: [winter, zoo]
  traits: [alive, big, danger, heavy, animal, furry, legs, swimming, wild, white, natural, teeth]
  partly: [sharp, beautiful, fast, power, soft, cold]
- id: wolf
  name: Wolf
  art: 🐺
  topics: [fantasy, winter, forest, zoo]
  traits: [alive, danger, fast, animal, furry, legs, wild, natural, tail, teeth]
  partly: [sharp, beautiful, soft, loud, heavy, night]
- id: fox
  name: Fox
  art: 🦊
  topics: [farm, winter, forest]
  traits: [alive, animal, furry, legs, wild, natural, tail]
  partly: [beautiful, fast, soft, red, brown, night, teeth]
- id: deer
  name: Deer
  art: 🦌
  aliases: [Stag]
  topics: [winter, forest, zoo]
  traits: [alive, fast, heavy, animal, furry, legs, wild, brown, natural]
  partly: [big, sharp, beautiful, tail]
- id: moose
  name: Moose
  art: 🫎
  aliases: [Elk]
  topics: [winter, forest]
  traits: [alive, big, heavy, animal, furry, legs, wild, brown, natural]
  partly: [danger, fast]
- id: wild-boar
  name: Wild boar
  art: 🐗
  aliases: [Boar]
  topics: [forest, zoo]
  traits: [alive, danger, heavy, animal, furry, legs, wild, brown, natural, teeth]
  partly: [sharp, fast, black, smelly, tail]
- id: raccoon
  name: Raccoon
  art: 🦝
  topics: [forest, zoo]
  traits: [alive, animal, furry, legs, wild, night, natural, tail]
  partly: [soft, black, teeth, pattern]
- id: badger
  name: Badger
  art: 🦡
  topics: [forest]
  traits: [alive, animal, furry, legs, wild, night, natural]
  partly: [soft, white, black, tail, teeth, pattern]
- id: skunk
  name: Skunk
  art: 🦨
  topics: [forest]
  traits: [alive, animal, furry, legs, wild, black, smelly, natural, tail]
  partly: [soft, white, night, pattern]
- id: beaver
  name: Beaver
  art: 🦫
  topics: [forest, zoo]
  traits: [alive, animal, furry, legs, swimming, wild, brown, natural, tail, teeth]
  partly: [soft, wet]
- id: otter
  name: Otter
  art: 🦦
  topics: [sea, forest, zoo]
  traits: [alive, animal, furry, legs, swimming, wild, brown, wet, natural, tail]
  partly: [long, soft]
- id: squirrel
  name: Squirrel
  art: 🐿️
  aliases: [Chipmunk]
  topics: [forest, garden]
  traits: [alive, animal, furry, legs, wild, natural, tail]
  partly: [lightweight, fast, soft, red, brown, teeth]
- id: hedgehog
  name: Hedgehog
  art: art/hedgehog.svg
  topics: [forest, garden, egypt]
  traits: [alive, sharp, animal, legs, wild, brown, night, natural]
  partly: [round, defence]
- id: bat
  name: Bat
  art: 🦇
  note: The animal.
  topics: [fantasy, forest, zoo]
  traits: [alive, lightweight, flying, animal, wild, black, night, natural]
  partly: [fast, furry, legs, small, brown, sky, teeth]
- id: mammoth
  name: Mammoth
  art: 🦣
  topics: [winter]
  traits: [big, heavy, animal, furry, legs, wild, brown, natural, old, teeth]
  partly: [alive, danger, power, loud, tall, tail]
- id: dinosaur
  name: Dinosaur
  art: 🦖
  aliases: [T-rex, Tyrannosaurus]
  topics: [fantasy]
  traits: [big, danger, heavy, animal, legs, wild, tall, natural, old, tail, teeth]
  partly: [alive, sharp, fast, power, loud, green]
- id: crocodile
  name: Crocodile
  art: art/crocodile.svg
  aliases: [Alligator]
  topics: [zoo, egypt]
  traits: [alive, danger, long, heavy, animal, legs, swimming, wild, green, natural, tail, teeth]
  partly: [big, solid, sharp, wet]
- id: turtle
  name: Turtle
  art: art/turtle.svg
  aliases: [Tortoise]
  topics: [sea, zoo, egypt]
  traits: [alive, animal, legs, swimming, wild, green, natural]
  partly: [round, solid, defence, heavy, brown, wet, tail, pattern]
- id: lizard
  name: Lizard
  art: 🦎
  topics: [zoo, egypt]
  traits: [alive, animal, legs, wild, green, natural, tail]
  partly: [long, lightweight, fast, small, bendy]
- id: snake
  name: Snake
  art: 🐍
  topics: [forest, zoo]
  traits: [alive, danger, long, animal, wild, natural, bendy]
  partly: [green, tail, teeth, pattern]
- id: cobra
  name: Cobra
  art: art/cobra.svg
  topics: [zoo, egypt]
  traits: [alive, danger, long, animal, wild, natural, bendy]
  partly: [sharp, fast, brown, black, tail, teeth, pattern]
- id: frog
  name: Frog
  art: 🐸
  aliases: [Toad]
  topics: [fantasy, forest, zoo, garden]
  traits: [alive, lightweight, animal, legs, swimming, wild, green, wet, natural]
  partly: [soft, cold, small, night]
- id: songbird
  name: Songbird
  art: 🐦
  aliases: [Bird]
  topics: [music, forest, garden]
  traits: [alive, lightweight, flying, animal, legs, wild, natural]
  partly: [beautiful, fast, soft, music, small, blue, brown, sky, tail]
- id: crow
  name: Crow
  art: 🐦‍⬛
  aliases: [Raven]
  topics: [farm, forest]
  traits: [alive, flying, animal, legs, wild, black, natural]
  partly: [fast, loud, sky, tail]
- id: dove
  name: Dove
  art: 🕊️
  aliases: [Pigeon]
  topics: [city, garden]
  traits: [alive, flying, animal, legs, white, natural]
  partly: [beautiful, lightweight, fast, soft, wild, sky, tail]
- id: eagle
  name: Eagle
  art: 🦅
  topics: [forest, zoo]
  traits: [alive, flying, fast, animal, legs, wild, brown, sky, natural]
  partly: [danger, sharp, beautiful, power, tail]
- id: falcon
  name: Falcon
  art: art/falcon.svg
  aliases: [Hawk]
  topics: [forest, zoo, egypt]
  traits: [alive, flying, fast, animal, legs, wild, sky, natural]
  partly: [danger, sharp, beautiful, brown, tail]
- id: owl
  name: Owl
  art: art/owl.svg
  topics: [fantasy, winter, forest, zoo, egypt]
  traits: [alive, flying, animal, legs, wild, brown, night, natural]
  partly: [beautiful, knowledge, fast, soft, sky]
- id: parrot
  name: Parrot
  art: 🦜
  topics: [zoo]
  traits: [alive, beautiful, flying, animal, legs, natural, tail]
  partly: [soft, loud, wild, red, green, blue, sky, indoors]
- id: peacock
  name: Peacock
  art: 🦚
  topics: [zoo]
  traits: [alive, beautiful, animal, legs, blue, natural, tail]
  partly: [flying, loud, shiny, wild, green, pattern]
- id: flamingo
  name: Flamingo
  art: art/flamingo.svg
  topics: [zoo, egypt]
  traits: [alive, beautiful, animal, legs, wild, natural]
  partly: [flying, swimming, wet]
- id: swan
  name: Swan
  art: 🦢
  topics: [zoo]
  traits: [alive, beautiful, animal, swimming, wild, white, natural]
  partly: [flying, soft, legs, wet, tail]
- id: penguin
  name: Penguin
  art: 🐧
  topics: [sea, winter, zoo]
  traits: [alive, animal, legs, swimming, wild, black, natural]
  partly: [soft, cold, white, wet]
- id: bee
  name: Bee
  art: art/bee.svg
  aliases: [Honeybee]
  topics: [farm, forest, garden, egypt]
  traits: [alive, lightweight, flying, animal, legs, wild, small, yellow, natural, pattern]
  partly: [danger, sharp, furry, black]
- id: butterfly
  name: Butterfly
  art: art/butterfly.svg
  topics: [forest, zoo, garden, egypt]
  traits: [alive, beautiful, lightweight, flying, animal, fragile, wild, small, natural, pattern]
  partly: [flat, legs, blue]
- id: caterpillar
  name: Caterpillar
  art: 🐛
  topics: [forest, garden]
  traits: [alive, long, lightweight, soft, animal, wild, small, green, natural, bendy]
  partly: [fragile, furry, legs, pattern]
- id: ladybird
  name: Ladybird
  art: 🐞
  aliases: [Ladybug]
  topics: [forest, garden]
  traits: [alive, lightweight, flying, animal, legs, wild, small, red, natural, pattern]
  partly: [round, beautiful, fragile, shiny, black]
- id: beetle
  name: Beetle
  art: 🪲
  topics: [forest, garden]
  traits: [alive, lightweight, animal, legs, wild, small, natural]
  partly: [solid, flying, shiny, green, black]
- id: ant
  name: Ant
  art: 🐜
  topics: [forest, garden]
  traits: [alive, lightweight, animal, legs, wild, small, black, natural]
  partly: [red, brown]
- id: grasshopper
  name: Grasshopper
  art: 🦗
  aliases: [Cricket]
  topics: [farm, garden]
  traits: [alive, lightweight, animal, legs, wild, small, green, natural]
  partly: [flying]
- id: fly
  name: Fly
  art: 🪰
  note: The insect.
  aliases: [Housefly]
  topics: [farm, garden]
  traits: [alive, lightweight, flying, animal, legs, wild, small, black, natural]
  partly: [fast]
- id: mosquito
  name: Mosquito
  art: 🦟
  topics: [forest]
  traits: [alive, lightweight, flying, animal, legs, wild, small, natural]
  partly: [danger, sharp, fragile, brown, black, night]
- id: spider
  name: Spider
  art: 🕷️
  topics: [forest, zoo, garden]
  traits: [alive, lightweight, animal, legs, wild, small, black, natural]
  partly: [danger, furry, indoors]
- id: cobweb
  name: Cobweb
  art: 🕸️
  aliases: [Spider web]
  topics: [fantasy, forest, garden]
  traits: [lightweight, fragile, natural, holes]
  partly: [round, soft, flat, white, indoors, pattern, string, bendy]
- id: scorpion
  name: Scorpion
  art: art/scorpion.svg
  topics: [zoo, egypt]
  traits: [alive, danger, sharp, lightweight, animal, legs, wild, natural, tail]
  partly: [small, brown, black, night]
- id: snail
  name: Snail
  art: 🐌
  topics: [forest, garden]
  traits: [alive, lightweight, animal, wild, small, natural]
  partly: [round, solid, soft, fragile, brown, wet]
- id: worm
  name: Worm
  art: art/worm.svg
  aliases: [Earthworm]
  topics: [farm, garden, egypt]
  traits: [alive, long, lightweight, soft, animal, wild, small, natural, bendy]
  partly: [brown, wet]
- id: nest
  name: Nest
  art: 🪺
  aliases: [Bird's nest]
  topics: [farm, forest, garden]
  traits: [brown, natural]
  partly: [round, lightweight, wood, hollow, fragile, container]
- id: feather
  name: Feather
  art: 🪶
  topics: [farm, forest]
  traits: [lightweight, soft, natural]
  partly: [beautiful, long, flying, flat, small, white, bendy]

# The sea
- id: fish
  name: Fish
  art: art/fish.svg
  topics: [sea, zoo, egypt]
  traits: [alive, animal, swimming, wild, wet, natural, tail]
  partly: [food, lightweight, cold, shiny, blue, smelly, pattern]
- id: pufferfish
  name: Pufferfish
  art: art/pufferfish.svg
  aliases: [Blowfish]
  topics: [sea, zoo, egypt]
  traits: [alive, danger, round, sharp, animal, swimming, wild, wet, natural]
  partly: [yellow, tail, pattern]
- id: shark
  name: Shark
  art: 🦈
  topics: [sea, zoo]
  traits: [alive, big, danger, fast, heavy, animal, swimming, wild, wet, natural, tail, teeth]
  partly: [sharp, long, power, blue]
- id: whale
  name: Whale
  art: 🐋
  topics: [sea]
  traits: [alive, big, heavy, animal, swimming, wild, wet, natural, tail]
  partly: [long, loud, blue]
- id: dolphin
  name: Dolphin
  art: 🐬
  topics: [sea, zoo]
  traits: [alive, fast, heavy, animal, swimming, wild, wet, natural, tail]
  partly: [big, beautiful, shiny, blue, teeth]
- id: seal
  name: Seal
  art: 🦭
  note: The animal.
  topics: [sea, winter, zoo]
  traits: [alive, heavy, animal, swimming, wild, wet, natural]
  partly: [soft, furry, shiny, tail]
- id: octopus
  name: Octopus
  art: 🐙
  topics: [sea, zoo]
  traits: [alive, soft, animal, swimming, wild, wet, natural, bendy]
  partly: [food, legs, red]
- id: squid
  name: Squid
  art: 🦑
  topics: [sea]
  traits: [alive, soft, animal, swimming, wild, wet, natural, bendy]
  partly: [food, long, legs]
- id: jellyfish
  name: Jellyfish
  art: 🪼
  topics: [sea, zoo]
  traits: [alive, danger, soft, animal, swimming, wild, wet, natural]
  partly: [round, beautiful, fragile, bendy]
- id: crab
  name: Crab
  art: 🦀
  topics: [sea]
  traits: [alive, animal, legs, wild, red, wet, natural]
  partly: [food, danger, solid, sharp, swimming]
- id: lobster
  name: Lobster
  art: 🦞
  topics: [sea]
  traits: [alive, animal, legs, wild, red, wet, natural]
  partly: [food, solid, sharp, valuable, swimming, cooked, tail]
- id: prawn
  name: Prawn
  art: 🦐
  aliases: [Shrimp]
  topics: [sea, kitchen]
  traits: [food, lightweight, animal, swimming, wild, small, wet, natural]
  partly: [alive, legs, red, cooked, smelly, tail]
- id: oyster
  name: Oyster
  art: 🦪
  topics: [sea]
  traits: [food, solid, animal, wet, natural]
  partly: [alive, lightweight, cold, shiny, wild, small, smelly]
- id: starfish
  name: Starfish
  art: art/starfish.svg
  aliases: [Sea star]
  topics: [sea]
  traits: [alive, animal, wild, wet, natural]
  partly: [solid, beautiful, lightweight, flat, swimming, red]
- id: seashell
  name: Seashell
  art: 🐚
  aliases: [Shell]
  topics: [sea]
  traits: [solid, beautiful, lightweight, natural]
  partly: [defence, hollow, fragile, shiny, small, white, wet, pattern]
- id: coral
  name: Coral
  art: 🪸
  topics: [sea]
  traits: [solid, beautiful, wet, natural]
  partly: [alive, sharp, plant, animal, fragile, wild, red, stone, holes]
- id: pearl
  name: Pearl
  art: art/pearl.svg
  topics: [sea, fantasy, egypt]
  traits: [round, solid, beautiful, lightweight, valuable, shiny, small, white, natural]
  partly: [clothing]
- id: wave
  name: Great wave
  art: art/wave.svg
  note: A great wave of water.
  aliases: [Wave]
  topics: [sea, egypt]
  traits: [big, danger, liquid, blue, wet, natural]
  partly: [beautiful, fast, power, loud, cold, heavy, tall]
- id: beach
  name: Beach
  art: 🏖️
  topics: [sea, travel]
  traits: [big, beautiful, natural]
  partly: [long, warm, flat, yellow, wet]
- id: island
  name: Island
  art: 🏝️
  aliases: [Desert island]
  topics: [sea, travel]
  traits: [big, natural]
  partly: [solid, beautiful, warm, heavy, green, wet, stone]
- id: lighthouse
  name: Lighthouse
  art: art/lighthouse.svg
  topics: [sea]
  traits: [big, solid, bright, electric, heavy, building, tall, stone]
  partly: [long, hollow, red, white, night, pattern, spinning]
- id: anchor
  name: Anchor
  art: ⚓
  topics: [sea]
  traits: [solid, metal, heavy]
  partly: [sharp, tool, black, wet]
- id: lifebuoy
  name: Lifebuoy
  art: 🛟
  aliases: [Life ring, Life preserver]
  topics: [sea]
  traits: [round, plastic, holes]
  partly: [solid, defence, hollow, swimming, red, white, wet, pattern, string]
- id: sailing-boat
  name: Sailing boat
  art: ⛵
  aliases: [Sailboat, Boat, Yacht]
  topics: [sea, sport, travel]
  traits: [big, solid, heavy, swimming, vehicle]
  partly: [beautiful, valuable, sport, wood, hollow, tall, white, wet, cloth, string]
- id: canoe
  name: Canoe
  art: 🛶
  aliases: [Kayak]
  topics: [sea, sport, travel]
  traits: [solid, long, sport, hollow, swimming, vehicle]
  partly: [big, plastic, heavy, wood, brown, wet]
- id: speedboat
  name: Speedboat
  art: 🚤
  aliases: [Motorboat]
  topics: [sea, travel]
  traits: [big, solid, fast, loud, heavy, swimming, vehicle]
  partly: [metal, long, valuable, plastic, sport, shiny, white, wet]
- id: ship
  name: Ship
  art: 🚢
  aliases: [Cruise ship]
  topics: [sea, travel]
  traits: [big, solid, metal, heavy, swimming, vehicle]
  partly: [long, valuable, fast, loud, hollow, tall, white, wet]
- id: submarine
  name: Submarine
  art: art/submarine.svg
  topics: [sea]
  traits: [big, solid, metal, long, heavy, swimming, vehicle, wet]
  partly: [weapon, valuable, defence, fast, electric, hollow, yellow, black]
- id: diving-mask
  name: Diving mask
  art: 🤿
  aliases: [Snorkel]
  topics: [sea, sport]
  traits: [plastic, wet]
  partly: [solid, clothing, lightweight, defence, glass, sport, swimming, mouth]
- id: fishing-rod
  name: Fishing rod
  art: 🎣
  aliases: [Fishing pole]
  topics: [sea, sport]
  traits: [long, handle, string]
  partly: [solid, sharp, tool, plastic, sport, wood, bendy, spinning]
- id: parasol
  name: Parasol
  art: ⛱️
  aliases: [Beach umbrella]
  topics: [sea, travel, garden]
  traits: [cloth]
  partly: [round, defence, red, handle, pattern]
- id: bubbles
  name: Bubbles
  art: 🫧
  aliases: [Soap bubbles]
  topics: [sea, party]
  traits: [round, lightweight, flying, hollow, fragile, shiny, wet]
  partly: [liquid, beautiful, soft, toy, small, natural, party]

# Plants and the outdoors
- id: tree
  name: Tree
  art: 🌳
  aliases: [Oak]
  topics: [farm, forest, garden]
  traits: [alive, big, solid, plant, heavy, wood, tall, green, natural]
  partly: [beautiful, wild, brown]
- id: fir-tree
  name: Fir tree
  art: 🌲
  aliases: [Pine tree]
  topics: [winter, forest]
  traits: [alive, big, solid, plant, heavy, wood, wild, tall, green, natural]
  partly: [sharp, beautiful, smelly]
- id: palm
  name: Palm tree
  art: art/palm.svg
  topics: [sea, travel, egypt]
  traits: [alive, big, solid, plant, heavy, wood, tall, green, natural]
  partly: [beautiful, long, wild, brown, bendy]
- id: cactus
  name: Cactus
  art: 🌵
  topics: [home, garden]
  traits: [alive, sharp, plant, green, natural]
  partly: [danger, solid, wild, tall, indoors]
- id: seedling
  name: Seedling
  art: 🌱
  aliases: [Sprout]
  topics: [farm, forest, garden]
  traits: [alive, plant, lightweight, fragile, green, natural]
  partly: [soft, small, bendy]
- id: pot-plant
  name: Pot plant
  art: 🪴
  aliases: [Houseplant, Potted plant]
  topics: [home, garden]
  traits: [alive, plant, green, indoors]
  partly: [beautiful, fragile, natural, container]
- id: herbs
  name: Herbs
  art: 🌿
  aliases: [Herb]
  topics: [kitchen, garden]
  traits: [food, plant, lightweight, green, smelly, natural]
  partly: [alive, soft, wild, small, bendy]
- id: clover
  name: Clover
  art: 🍀
  aliases: [Four-leaf clover]
  topics: [farm, forest, garden]
  traits: [alive, plant, lightweight, wild, small, green, natural]
  partly: [soft, flat, magic, bendy]
- id: leaves
  name: Dry leaves
  art: art/leaves.svg
  aliases: [Leaves, Leaf]
  topics: [forest, garden, egypt]
  traits: [plant, lightweight, flat, brown, natural]
  partly: [fragile, small, yellow]
- id: mushroom
  name: Mushroom
  art: 🍄
  aliases: [Toadstool]
  topics: [fantasy, forest]
  traits: [lightweight, natural]
  partly: [alive, food, danger, round, plant, soft, wild, small, red, brown, white, cooked, pattern]
- id: rose
  name: Rose
  art: art/rose.svg
  note: The flower.
  topics: [garden, egypt]
  traits: [plant, beautiful, lightweight, red, smelly, natural]
  partly: [alive, sharp, long, soft, fragile]
- id: tulip
  name: Tulip
  art: 🌷
  topics: [garden]
  traits: [alive, plant, beautiful, lightweight, natural]
  partly: [long, soft, fragile, red, smelly, bendy]
- id: sunflower
  name: Sunflower
  art: 🌻
  topics: [farm, garden]
  traits: [alive, plant, beautiful, yellow, natural]
  partly: [round, long, tall]
- id: daisy
  name: Daisy
  art: 🌼
  aliases: [Flower]
  topics: [garden]
  traits: [alive, plant, beautiful, lightweight, wild, small, white, natural]
  partly: [round, soft, fragile, yellow, bendy]
- id: lotus
  name: Lotus
  art: art/lotus.svg
  aliases: [Water lily]
  topics: [garden, egypt]
  traits: [alive, plant, beautiful, wet, natural]
  partly: [lightweight, soft, fragile, wild, white, smelly]
- id: bouquet
  name: Bouquet
  art: 💐
  aliases: [Bunch of flowers]
  topics: [party, garden]
  traits: [plant, beautiful, smelly]
  partly: [alive, soft, fragile, indoors, natural, party]
- id: wheat
  name: Wheat
  art: art/wheat.svg
  topics: [farm, egypt]
  traits: [plant, long, lightweight, yellow, natural]
  partly: [alive, food, brown, bendy]
- id: chestnut
  name: Chestnut
  art: 🌰
  topics: [winter, forest]
  traits: [solid, plant, lightweight, small, brown, natural]
  partly: [food, round, shiny, wild, cooked, fruit]
- id: log
  name: Log
  art: art/log.svg
  note: A piece of a tree trunk.
  aliases: [Firewood]
  topics: [farm, winter, forest, egypt]
  traits: [solid, wood, brown, natural]
  partly: [round, plant, long, heavy]
- id: rock
  name: Rock
  art: 🪨
  aliases: [Boulder]
  topics: [sea, space, forest, garden]
  traits: [solid, natural, stone]
  partly: [big, heavy]
- id: snowy-peak
  name: Snowy peak
  art: 🏔️
  aliases: [Mountain]
  topics: [winter, travel]
  traits: [big, solid, beautiful, cold, heavy, tall, white, natural, stone]
  partly: [danger, sky]
- id: volcano
  name: Volcano
  art: 🌋
  topics: [fantasy, travel]
  traits: [big, danger, solid, warm, heavy, tall, natural, stone]
  partly: [bright, power, loud, hollow, red, brown, smelly, holes]
- id: desert
  name: Desert
  art: art/desert.svg
  topics: [travel, egypt]
  traits: [big, warm, yellow, natural]
  partly: [danger, flat, brown]
- id: river
  name: River
  art: art/river.svg
  topics: [travel, egypt]
  traits: [big, liquid, long, blue, wet, natural]
  partly: [danger, beautiful, fast, cold]
- id: fire
  name: Fire
  art: art/fire.svg
  aliases: [Flame]
  topics: [winter, forest, egypt]
  traits: [danger, bright, warm, natural]
  partly: [power, red, yellow, smelly]
- id: drop
  name: Drop of water
  art: art/drop.svg
  aliases: [Water, Raindrop]
  topics: [sea, kitchen, garden, egypt]
  traits: [liquid, lightweight, small, blue, wet, natural]
  partly: [round, cold, shiny]
- id: cloud
  name: Cloud
  art: art/cloud.svg
  topics: [winter, travel, egypt]
  traits: [big, white, sky, natural]
  partly: [lightweight, flying, soft, wet]
- id: rain
  name: Rain
  art: art/rain.svg
  topics: [farm, garden, egypt]
  traits: [liquid, wet, natural]
  partly: [cold, blue, sky]
- id: lightning
  name: Lightning
  art: art/lightning.svg
  aliases: [Thunderstorm]
  topics: [fantasy, egypt]
  traits: [danger, bright, fast, sky, natural]
  partly: [big, long, warm, power, electric, loud, tall, yellow, white]
- id: whirlwind
  name: Whirlwind
  art: art/whirlwind.svg
  aliases: [Tornado]
  topics: [fantasy, egypt]
  traits: [big, danger, fast, loud, tall, natural, spinning]
  partly: [flying, power, sky]
- id: rainbow
  name: Rainbow
  art: art/rainbow.svg
  topics: [fantasy, garden, egypt]
  traits: [big, beautiful, sky, natural]
  partly: [long, bright, tall, pattern]
- id: snowflake
  name: Snowflake
  art: ❄️
  aliases: [Snow]
  topics: [winter]
  traits: [beautiful, lightweight, cold, fragile, small, white, natural]
  partly: [flying, soft, flat, shiny, wet, sky]

# Space
- id: sun
  name: Sun
  art: art/sun.svg
  topics: [space, garden, egypt]
  traits: [big, round, bright, warm, yellow, sky, natural]
  partly: [danger, beautiful, power, heavy]
- id: moon
  name: Moon
  art: art/moon.svg
  topics: [space, fantasy, egypt]
  traits: [big, round, solid, bright, heavy, sky, night, natural]
  partly: [beautiful, flying, cold, yellow, white, stone, holes, spinning]
- id: star
  name: Star
  art: ⭐
  topics: [space, winter]
  traits: [big, beautiful, bright, yellow, sky, night, natural]
  partly: [warm, heavy, shiny, white]
- id: earth
  name: Earth
  art: 🌍
  note: The planet.
  aliases: [World]
  topics: [space]
  traits: [big, round, heavy, blue, natural, spinning]
  partly: [solid, beautiful, flying, green, wet, sky, stone]
- id: saturn
  name: Saturn
  art: 🪐
  note: The planet.
  aliases: [Planet]
  topics: [space]
  traits: [big, round, heavy, sky, natural]
  partly: [beautiful, flying, cold, yellow, night, pattern, spinning]
- id: mars
  name: Mars
  art: art/mars.svg
  note: The planet.
  topics: [space]
  traits: [big, round, solid, heavy, red, sky, natural]
  partly: [flying, cold, night, stone, spinning]
- id: jupiter
  name: Jupiter
  art: art/jupiter.svg
  note: The planet.
  topics: [space]
  traits: [big, round, heavy, sky, natural]
  partly: [flying, cold, brown, night, pattern, spinning]
- id: neptune
  name: Neptune
  art: art/neptune.svg
  note: The planet.
  topics: [space]
  traits: [big, round, heavy, blue, sky, natural]
  partly: [beautiful, flying, cold, night, spinning]
- id: comet
  name: Comet
  art: art/comet.svg
  topics: [space, egypt]
  traits: [big, bright, flying, fast, sky, night, natural, tail]
  partly: [danger, solid, beautiful, long, cold, heavy, stone]
- id: shooting-star
  name: Shooting star
  art: 🌠
  aliases: [Meteor]
  topics: [space, fantasy]
  traits: [beautiful, bright, flying, fast, sky, night, natural]
  partly: [big, warm, yellow, magic, stone, tail]
- id: milky-way
  name: Milky Way
  art: 🌌
  aliases: [Galaxy]
  topics: [space]
  traits: [big, beautiful, bright, heavy, sky, night, natural]
  partly: [round, white, spinning]
- id: asteroid
  name: Asteroid
  art: art/asteroid.svg
  topics: [space]
  traits: [big, solid, flying, fast, heavy, sky, natural, stone]
  partly: [danger, round, cold, brown, holes, spinning]
- id: crater
  name: Crater
  art: art/crater.svg
  note: On the Moon.
  topics: [space]
  traits: [big, round, natural]
  partly: [solid, hollow, sky, stone, holes]
- id: black-hole
  name: Black hole
  art: art/black-hole.svg
  topics: [space]
  traits: [big, danger, black, sky, natural]
  partly: [round, knowledge, power, heavy, holes, spinning]
- id: constellation
  name: Constellation
  art: art/constellation.svg
  topics: [space]
  traits: [big, bright, sky, night, natural]
  partly: [beautiful, knowledge, shiny, white]
- id: solar-system
  name: Solar system
  art: art/solar-system.svg
  topics: [space]
  traits: [big, heavy, sky, natural]
  partly: [round, bright, knowledge, spinning]
- id: eclipse
  name: Eclipse
  art: art/eclipse.svg
  aliases: [Solar eclipse]
  topics: [space]
  traits: [round, sky, natural]
  partly: [big, beautiful, bright, black]
- id: northern-lights
  name: Northern lights
  art: art/northern-lights.svg
  aliases: [Aurora]
  topics: [space, winter]
  traits: [big, beautiful, bright, green, sky, night, natural]
- id: rocket
  name: Rocket
  art: 🚀
  topics: [space]
  traits: [big, solid, metal, long, flying, fast, loud, heavy, vehicle, tall, sky]
  partly: [danger, weapon, valuable, power, shiny, white]
- id: flying-saucer
  name: Flying saucer
  art: 🛸
  aliases: [UFO]
  topics: [space]
  traits: [big, round, solid, metal, flying, fast, heavy, vehicle, sky]
  partly: [bright, electric, flat, shiny, night, magic, spinning]
- id: satellite
  name: Satellite
  art: 🛰️
  topics: [space]
  traits: [solid, metal, flying, fast, electric, heavy, sky]
  partly: [big, valuable, knowledge, shiny, spinning]
- id: space-shuttle
  name: Space shuttle
  art: art/space-shuttle.svg
  topics: [space]
  traits: [big, solid, metal, flying, valuable, fast, loud, heavy, vehicle, white, sky]
  partly: [knowledge, electric, wheels, tall, tail]
- id: space-station
  name: Space station
  art: art/space-station.svg
  topics: [space]
  traits: [big, solid, metal, flying, valuable, heavy, white, sky]
  partly: [knowledge, fast, electric, hollow, vehicle, building]
- id: space-capsule
  name: Space capsule
  art: art/space-capsule.svg
  topics: [space]
  traits: [big, solid, metal, flying, fast, heavy, vehicle, sky]
  partly: [valuable, electric, hollow, white, buttons]
- id: moon-lander
  name: Moon lander
  art: art/moon-lander.svg
  aliases: [Lunar module]
  topics: [space]
  traits: [big, solid, metal, flying, heavy, legs, vehicle]
  partly: [valuable, knowledge, fast, electric, shiny, sky]
- id: moon-rover
  name: Moon rover
  art: art/moon-rover.svg
  aliases: [Rover, Moon buggy]
  topics: [space]
  traits: [solid, metal, electric, wheels, heavy, vehicle]
  partly: [big, valuable, knowledge, white]
- id: moon-base
  name: Moon base
  art: art/moon-base.svg
  topics: [space]
  traits: [big, solid, heavy, building]
  partly: [round, metal, valuable, knowledge, electric, hollow, white, sky]
- id: launch-pad
  name: Launch pad
  art: art/launch-pad.svg
  topics: [space]
  traits: [big, solid, heavy, building]
  partly: [metal, loud, flat, tall, stone]
- id: observatory
  name: Observatory
  art: art/observatory.svg
  topics: [space]
  traits: [big, solid, knowledge, heavy, building]
  partly: [round, metal, hollow, tall, white, night, stone]
- id: solar-panel
  name: Solar panel
  art: art/solar-panel.svg
  topics: [space]
  traits: [solid, electric, flat, shiny, square]
  partly: [big, metal, valuable, glass, fragile, blue, black, pattern]
- id: space-helmet
  name: Space helmet
  art: art/space-helmet.svg
  topics: [space]
  traits: [round, solid, clothing, defence, hollow, white]
  partly: [valuable, plastic, glass, shiny]
- id: moon-boot
  name: Moon boot
  art: art/moon-boot.svg
  aliases: [Space boot]
  topics: [space, winter]
  traits: [clothing, white]
  partly: [solid, warm, defence, soft, plastic, hollow, cloth]
- id: oxygen-tank
  name: Oxygen tank
  art: art/oxygen-tank.svg
  aliases: [Air tank]
  topics: [sea, space]
  traits: [solid, metal, container]
  partly: [heavy, hollow, shiny]
- id: space-food
  name: Space food
  art: art/space-food.svg
  note: A meal in a tube or pouch.
  topics: [space]
  traits: [food, lightweight]
  partly: [liquid, soft, plastic, cooked, container, bendy]
- id: jetpack
  name: Jetpack
  art: art/jetpack.svg
  topics: [space]
  traits: [solid, metal, flying, fast]
  partly: [danger, clothing, warm, loud, heavy, vehicle, sky, buttons]
- id: ray-gun
  name: Ray gun
  art: art/ray-gun.svg
  aliases: [Laser gun]
  topics: [space]
  traits: [danger, solid, weapon, handle]
  partly: [metal, bright, electric, toy, plastic, shiny, magic, buttons]
- id: robot-arm
  name: Robot arm
  art: art/robot-arm.svg
  topics: [space]
  traits: [solid, tool, metal, electric]
  partly: [long, valuable, heavy, shiny, indoors, bendy]
- id: walkie-talkie
  name: Walkie-talkie
  art: art/walkie-talkie.svg
  topics: [space]
  traits: [solid, electric, plastic, buttons]
  partly: [tool, toy, square, black]
- id: satellite-dish
  name: Satellite dish
  art: 📡
  topics: [city, space]
  traits: [round, solid, metal, electric]
  partly: [big, heavy, white]
- id: telescope
  name: Telescope
  art: 🔭
  topics: [school, space]
  traits: [solid, knowledge]
  partly: [tool, metal, long, valuable, glass, hollow, fragile, legs, shiny, night]
- id: astronaut
  name: Astronaut
  art: 🧑‍🚀
  aliases: [Cosmonaut]
  topics: [space]
  traits: [alive, human, heavy, legs]
  partly: [flying, knowledge, white, sky]
- id: alien
  name: Alien
  art: 👽
  aliases: [Extraterrestrial]
  topics: [space]
  traits: [alive, legs, green]
  partly: [danger, sky, magic]
- id: robot
  name: Robot
  art: 🤖
  topics: [space]
  traits: [solid, metal, electric]
  partly: [tool, valuable, knowledge, toy, heavy, legs, shiny, square, indoors, buttons]

# Fruit and vegetables
- id: apple
  name: Apple
  art: 🍎
  topics: [farm, kitchen, school, garden]
  traits: [food, round, plant, lightweight, red, sweet, fruit, natural]
  partly: [solid, shiny, green]
- id: pear
  name: Pear
  art: 🍐
  topics: [farm, kitchen, garden]
  traits: [food, plant, lightweight, green, sweet, fruit, natural]
  partly: [solid, soft, yellow]
- id: orange
  name: Orange
  art: 🍊
  note: The fruit.
  aliases: [Tangerine]
  topics: [kitchen, winter]
  traits: [food, round, plant, sweet, fruit, natural]
  partly: [lightweight, soft, smelly]
- id: lemon
  name: Lemon
  art: 🍋
  topics: [kitchen]
  traits: [food, plant, lightweight, yellow, fruit, natural]
  partly: [round, solid, small, smelly]
- id: banana
  name: Banana
  art: 🍌
  topics: [kitchen, zoo]
  traits: [food, plant, long, lightweight, soft, yellow, sweet, fruit, natural]
- id: watermelon
  name: Watermelon
  art: art/watermelon.svg
  topics: [farm, kitchen, egypt]
  traits: [food, round, plant, green, sweet, fruit, natural]
  partly: [solid, red, wet, pattern]
- id: grapes
  name: Grapes
  art: art/grapes.svg
  topics: [farm, kitchen, egypt]
  traits: [food, plant, sweet, fruit, natural]
  partly: [round, lightweight, soft, small, green]
- id: strawberry
  name: Strawberry
  art: 🍓
  topics: [farm, kitchen, garden]
  traits: [food, plant, lightweight, small, red, sweet, fruit, natural]
  partly: [soft, pattern]
- id: blueberries
  name: Blueberries
  art: 🫐
  aliases: [Blueberry]
  topics: [kitchen, forest]
  traits: [food, round, plant, lightweight, small, blue, sweet, fruit, natural]
  partly: [soft, wild]
- id: cherries
  name: Cherries
  art: 🍒
  aliases: [Cherry]
  topics: [kitchen, garden]
  traits: [food, round, plant, lightweight, small, red, sweet, fruit, natural]
  partly: [soft, shiny]
- id: peach
  name: Peach
  art: 🍑
  topics: [kitchen]
  traits: [food, round, plant, lightweight, soft, sweet, fruit, natural]
  partly: [furry]
- id: pineapple
  name: Pineapple
  art: 🍍
  topics: [kitchen]
  traits: [food, plant, yellow, sweet, fruit, natural]
  partly: [solid, sharp, pattern]
- id: coconut
  name: Coconut
  art: 🥥
  topics: [sea, kitchen]
  traits: [food, round, solid, plant, brown, fruit, natural]
  partly: [hollow, furry, white, sweet]
- id: kiwi-fruit
  name: Kiwi fruit
  art: 🥝
  aliases: [Kiwi]
  topics: [kitchen]
  traits: [food, plant, lightweight, green, sweet, fruit, natural]
  partly: [round, soft, furry, small, brown]
- id: avocado
  name: Avocado
  art: 🥑
  topics: [kitchen]
  traits: [food, plant, green, natural]
  partly: [lightweight, soft, fruit]
- id: tomato
  name: Tomato
  art: 🍅
  topics: [farm, kitchen, garden]
  traits: [food, round, plant, lightweight, red, natural]
  partly: [soft, fragile, shiny, small, fruit]
- id: aubergine
  name: Aubergine
  art: 🍆
  aliases: [Eggplant]
  topics: [farm, kitchen]
  traits: [food, plant, natural]
  partly: [soft, shiny, black, cooked]
- id: potato
  name: Potato
  art: 🥔
  topics: [farm, kitchen]
  traits: [food, plant, brown, cooked, natural]
  partly: [round, solid, lightweight]
- id: carrot
  name: Carrot
  art: 🥕
  topics: [farm, kitchen, garden]
  traits: [food, solid, plant, long, lightweight, natural]
  partly: [cooked]
- id: sweetcorn
  name: Sweetcorn
  art: 🌽
  aliases: [Corn, Maize]
  topics: [farm, kitchen]
  traits: [food, solid, plant, yellow, natural]
  partly: [long, sweet, cooked]
- id: chilli
  name: Chilli
  art: 🌶️
  aliases: [Chili, Chili pepper]
  topics: [kitchen]
  traits: [food, plant, lightweight, red, natural]
  partly: [danger, long, warm, small]
- id: cucumber
  name: Cucumber
  art: art/cucumber.svg
  topics: [farm, kitchen, garden, egypt]
  traits: [food, plant, long, green, natural]
  partly: [solid, cold]
- id: lettuce
  name: Lettuce
  art: 🥬
  topics: [farm, kitchen, garden]
  traits: [food, plant, green, natural]
  partly: [round, lightweight, soft, bendy]
- id: broccoli
  name: Broccoli
  art: 🥦
  topics: [farm, kitchen]
  traits: [food, plant, green, natural]
  partly: [solid, lightweight, cooked]
- id: peas
  name: Peas
  art: 🫛
  aliases: [Pea pod]
  topics: [farm, kitchen, garden]
  traits: [food, plant, lightweight, small, green, natural]
  partly: [round, long, soft, cooked]
- id: garlic
  name: Garlic
  art: 🧄
  topics: [kitchen]
  traits: [food, plant, lightweight, small, white, smelly, natural]
  partly: [round, solid, cooked]
- id: onion
  name: Onion
  art: 🧅
  topics: [farm, kitchen, egypt]
  traits: [food, round, plant, smelly, natural]
  partly: [solid, lightweight, yellow, brown, white, cooked]
- id: peanuts
  name: Peanuts
  art: 🥜
  aliases: [Peanut]
  topics: [kitchen, party]
  traits: [food, solid, plant, lightweight, small, brown, natural]
  partly: [cooked, fruit]

# Food and drink
- id: egg
  name: Egg
  art: art/egg.svg
  topics: [farm, kitchen, egypt]
  traits: [food, lightweight, fragile, small, white, natural]
  partly: [round, solid, brown, cooked]
- id: milk
  name: Milk
  art: 🥛
  topics: [farm, kitchen]
  traits: [food, liquid, white, wet]
  partly: [cold, natural]
- id: cheese
  name: Cheese
  art: 🧀
  topics: [farm, kitchen]
  traits: [food, yellow, smelly, holes]
  partly: [solid, soft]
- id: butter
  name: Butter
  art: 🧈
  topics: [farm, kitchen]
  traits: [food, soft, yellow]
  partly: [lightweight, cold, square]
- id: honey
  name: Honey
  art: art/honey.svg
  topics: [farm, kitchen, egypt]
  traits: [food, liquid, yellow, sweet, natural]
  partly: [shiny]
- id: bread
  name: Bread
  art: 🍞
  aliases: [Loaf]
  topics: [kitchen, egypt]
  traits: [food, soft, brown, cooked]
  partly: [warm, square, white, smelly]
- id: croissant
  name: Croissant
  art: 🥐
  topics: [kitchen]
  traits: [food, lightweight, soft, brown, cooked]
  partly: [warm, yellow, sweet]
- id: pretzel
  name: Pretzel
  art: 🥨
  topics: [kitchen, party]
  traits: [food, lightweight, brown, cooked, holes]
  partly: [solid, fragile]
- id: pancakes
  name: Pancakes
  art: 🥞
  aliases: [Pancake]
  topics: [kitchen]
  traits: [food, round, warm, soft, flat, sweet, cooked]
  partly: [lightweight, yellow, brown, bendy]
- id: meat
  name: Meat
  art: art/meat.svg
  topics: [kitchen, egypt]
  traits: [food, brown, cooked]
  partly: [warm, soft, red, smelly, natural]
- id: burger
  name: Burger
  art: 🍔
  aliases: [Hamburger]
  topics: [kitchen, city, party]
  traits: [food, warm, soft, cooked]
  partly: [round, brown, smelly]
- id: chips
  name: Chips
  art: 🍟
  note: Fried potatoes.
  aliases: [French fries, Fries]
  topics: [kitchen, city]
  traits: [food, warm, yellow, cooked]
  partly: [long, lightweight, soft, smelly]
- id: pizza
  name: Pizza
  art: 🍕
  topics: [kitchen, city, party]
  traits: [food, round, warm, flat, cooked]
  partly: [soft, red, yellow, smelly, bendy, party]
- id: hot-dog
  name: Hot dog
  art: 🌭
  topics: [kitchen, city, party]
  traits: [food, long, warm, soft, cooked]
  partly: [lightweight, red, brown, party]
- id: sandwich
  name: Sandwich
  art: 🥪
  topics: [kitchen, school, travel]
  traits: [food, soft]
  partly: [lightweight, square]
- id: salad
  name: Salad
  art: 🥗
  topics: [kitchen]
  traits: [food, green]
  partly: [plant, soft, cold, natural]
- id: soup
  name: Soup
  art: art/soup.svg
  topics: [kitchen, winter, egypt]
  traits: [food, liquid, warm, cooked, wet]
  partly: [smelly]
- id: spaghetti
  name: Spaghetti
  art: 🍝
  aliases: [Pasta]
  topics: [kitchen]
  traits: [food, long, warm, soft, cooked, bendy]
  partly: [yellow]
- id: rice
  name: Rice
  art: 🍚
  topics: [kitchen]
  traits: [food, white, cooked]
  partly: [plant, lightweight, warm, soft, small, natural]
- id: sushi
  name: Sushi
  art: 🍣
  topics: [sea, kitchen]
  traits: [food, lightweight, soft]
  partly: [cold, small, white]
- id: popcorn
  name: Popcorn
  art: 🍿
  topics: [kitchen, party]
  traits: [food, lightweight, cooked]
  partly: [warm, small, yellow, white, sweet, smelly, party]
- id: salt
  name: Salt
  art: 🧂
  aliases: [Salt shaker]
  topics: [sea, kitchen]
  traits: [food, white]
  partly: [solid, lightweight, small, indoors, natural, holes]
- id: ice-cream
  name: Ice cream
  art: 🍦
  topics: [sea, kitchen, party]
  traits: [food, lightweight, soft, cold, sweet]
  partly: [white, party]
- id: doughnut
  name: Doughnut
  art: 🍩
  aliases: [Donut]
  topics: [kitchen, party]
  traits: [food, round, lightweight, soft, sweet, cooked, holes]
  partly: [brown]
- id: biscuit
  name: Biscuit
  art: 🍪
  aliases: [Cookie]
  topics: [kitchen, winter, party]
  traits: [food, round, lightweight, flat, brown, sweet, cooked]
  partly: [solid, fragile, small]
- id: birthday-cake
  name: Birthday cake
  art: 🎂
  aliases: [Cake]
  topics: [kitchen, party]
  traits: [food, soft, sweet, cooked, indoors, party]
  partly: [round, beautiful, bright, fragile, white]
- id: cupcake
  name: Cupcake
  art: 🧁
  aliases: [Muffin]
  topics: [kitchen, party]
  traits: [food, lightweight, soft, sweet, cooked, party]
  partly: [round, beautiful]
- id: pie
  name: Pie
  art: 🥧
  topics: [kitchen, winter]
  traits: [food, round, cooked]
  partly: [warm, soft, brown, sweet]
- id: chocolate
  name: Chocolate
  art: 🍫
  topics: [kitchen, winter, party]
  traits: [food, lightweight, square, brown, sweet]
  partly: [solid, flat]
- id: toffee
  name: Toffee
  art: 🍬
  note: A wrapped sweet.
  aliases: [Candy, Sweets, Sweet]
  topics: [party]
  traits: [food, lightweight, small, sweet]
  partly: [solid, shiny, brown, party]
- id: lollipop
  name: Lollipop
  art: 🍭
  topics: [party]
  traits: [food, round, solid, lightweight, sweet]
  partly: [shiny, small, red, handle, pattern, mouth, party]
- id: coffee
  name: Coffee
  art: ☕
  topics: [kitchen, city, winter]
  traits: [food, liquid, warm, brown, smelly]
  partly: [black, cooked, wet, handle]
- id: juice
  name: Juice
  art: 🧃
  aliases: [Juice box]
  topics: [kitchen, school, party]
  traits: [food, liquid, sweet, wet]
  partly: [lightweight, cold, square, yellow, fruit, container]
- id: bubble-tea
  name: Bubble tea
  art: 🧋
  topics: [city, party]
  traits: [food, liquid, cold, sweet]
  partly: [brown, wet]
- id: cocktail
  name: Cocktail
  art: 🍹
  topics: [travel, party]
  traits: [food, liquid, cold, fragile, party]
  partly: [glass, sweet, wet, night]
- id: ice-cube
  name: Ice cube
  art: 🧊
  aliases: [Ice]
  topics: [kitchen, winter, party]
  traits: [solid, lightweight, cold, small, square]
  partly: [food, shiny, white, wet]

# The kitchen
- id: kitchen-knife
  name: Kitchen knife
  art: 🔪
  aliases: [Knife]
  topics: [kitchen]
  traits: [danger, solid, sharp, tool, metal, long, shiny, indoors, handle]
  partly: [weapon, lightweight, flat]
- id: spoon
  name: Spoon
  art: 🥄
  topics: [kitchen]
  traits: [solid, metal, lightweight, shiny, indoors, handle, mouth]
  partly: [tool, long]
- id: knife-and-fork
  name: Knife and fork
  art: 🍴
  aliases: [Cutlery, Fork]
  topics: [kitchen]
  traits: [solid, sharp, metal, long, lightweight, shiny, indoors, handle, mouth]
  partly: [danger, tool]
- id: chopsticks
  name: Chopsticks
  art: 🥢
  topics: [kitchen]
  traits: [solid, long, lightweight, wood, indoors, mouth]
  partly: [tool, brown]
- id: plate
  name: Plate
  art: 🍽️
  aliases: [Dish]
  topics: [kitchen]
  traits: [round, solid, flat, fragile, white, indoors]
  partly: [shiny, container]
- id: bowl
  name: Bowl
  art: art/bowl.svg
  topics: [kitchen, egypt]
  traits: [round, solid, hollow, indoors, container]
  partly: [fragile, white]
- id: frying-pan
  name: Frying pan
  art: 🍳
  aliases: [Pan, Skillet]
  topics: [kitchen]
  traits: [solid, metal, indoors, handle]
  partly: [danger, round, tool, warm, flat, black, container]
- id: teapot
  name: Teapot
  art: 🫖
  topics: [kitchen, winter]
  traits: [solid, hollow, fragile, indoors, handle, container]
  partly: [round, warm, shiny, white]
- id: kettle
  name: Kettle
  art: art/kettle.svg
  topics: [kitchen, home]
  traits: [solid, warm, hollow, indoors, handle, container]
  partly: [danger, metal, electric, loud, plastic, shiny, buttons]
- id: jar
  name: Jar
  art: 🫙
  topics: [kitchen]
  traits: [solid, glass, hollow, fragile, indoors, container]
  partly: [round, shiny]
- id: tin-can
  name: Tin can
  art: 🥫
  aliases: [Can, Tin]
  topics: [kitchen]
  traits: [solid, metal, container]
  partly: [food, round, hollow, shiny, indoors]
- id: baby-bottle
  name: Baby bottle
  art: 🍼
  topics: [kitchen, home]
  traits: [plastic, hollow, container, mouth]
  partly: [solid, liquid, lightweight, warm, glass, white, indoors]
- id: oven
  name: Oven
  art: art/oven.svg
  topics: [kitchen, egypt]
  traits: [solid, metal, warm, heavy, hollow, square, indoors]
  partly: [danger, electric, black, handle, container, buttons]
- id: fridge
  name: Fridge
  art: art/fridge.svg
  aliases: [Refrigerator]
  topics: [kitchen, home]
  traits: [solid, electric, cold, heavy, hollow, square, white, indoors, container]
  partly: [metal, handle]
- id: sponge
  name: Sponge
  art: 🧽
  topics: [kitchen, home]
  traits: [lightweight, soft, yellow, indoors, holes, bendy]
  partly: [tool, square, wet]
- id: basket
  name: Basket
  art: art/basket.svg
  topics: [farm, kitchen, home, egypt]
  traits: [hollow, brown, handle, container]
  partly: [solid, wood, indoors, holes]

# The home
- id: house
  name: House
  art: 🏠
  aliases: [Home]
  topics: [city, home]
  traits: [big, solid, valuable, heavy, building, tall, stone]
  partly: [warm, defence, wood, hollow, square]
- id: door
  name: Door
  art: 🚪
  topics: [school, home]
  traits: [solid, wood, flat, square, handle]
  partly: [defence, heavy, brown, indoors]
- id: window
  name: Window
  art: 🪟
  topics: [school, home]
  traits: [solid, glass, flat, fragile, square]
  partly: [shiny, indoors, handle]
- id: chair
  name: Chair
  art: art/chair.svg
  topics: [kitchen, school, home, egypt]
  traits: [solid, wood, legs, indoors]
  partly: [brown]
- id: table
  name: Table
  art: art/table.svg
  note: The furniture.
  topics: [kitchen, school, home]
  traits: [solid, wood, legs, indoors]
  partly: [heavy, flat, square, brown]
- id: sofa
  name: Sofa
  art: 🛋️
  aliases: [Couch]
  topics: [home]
  traits: [soft, heavy, indoors]
  partly: [big, legs, square, cloth]
- id: bed
  name: Bed
  art: 🛏️
  topics: [home]
  traits: [soft, heavy, square, night, indoors]
  partly: [big, solid, warm, wood, flat, legs, cloth]
- id: mirror
  name: Mirror
  art: art/mirror.svg
  topics: [fantasy, home]
  traits: [solid, glass, flat, fragile, shiny, indoors]
  partly: [round, square]
- id: painting
  name: Painting
  art: 🖼️
  aliases: [Picture]
  topics: [home]
  traits: [beautiful, flat, square, indoors]
  partly: [solid, valuable, fragile, paper, cloth]
- id: bath
  name: Bath
  art: 🛁
  aliases: [Bathtub]
  topics: [home]
  traits: [solid, heavy, hollow, white, wet, indoors]
  partly: [warm, shiny, container]
- id: shower
  name: Shower
  art: 🚿
  topics: [home]
  traits: [wet, indoors]
  partly: [solid, liquid, metal, warm, shiny, holes]
- id: toilet
  name: Toilet
  art: 🚽
  topics: [home]
  traits: [solid, heavy, white, indoors]
  partly: [hollow, shiny, smelly, wet, buttons, holes]
- id: toilet-paper
  name: Toilet paper
  art: 🧻
  aliases: [Toilet roll]
  topics: [home]
  traits: [lightweight, soft, white, indoors, paper, bendy]
  partly: [round, long, hollow, holes, spinning]
- id: soap
  name: Soap
  art: 🧼
  topics: [kitchen, home]
  traits: [lightweight, smelly, indoors]
  partly: [solid, small, square, white, wet]
- id: shampoo
  name: Shampoo
  art: 🧴
  topics: [home]
  traits: [liquid, indoors]
  partly: [plastic, smelly, wet, container]
- id: toothbrush
  name: Toothbrush
  art: 🪥
  topics: [home, travel]
  traits: [solid, long, lightweight, plastic, indoors, handle, mouth]
  partly: [tool, electric, wet]
- id: razor
  name: Razor
  art: 🪒
  topics: [home]
  traits: [danger, solid, sharp, lightweight, indoors, handle]
  partly: [tool, metal, long, plastic, shiny]
- id: comb
  name: Comb
  art: 🪮
  topics: [home]
  traits: [solid, lightweight, plastic, flat, indoors, teeth]
  partly: [tool, long, black, handle]
- id: perfume
  name: Perfume
  art: art/perfume.svg
  topics: [home, egypt]
  traits: [solid, liquid, smelly, indoors]
  partly: [beautiful, lightweight, valuable, glass, fragile, shiny, wet, container]
- id: broom
  name: Broom
  art: 🧹
  aliases: [Broomstick]
  topics: [farm, kitchen, fantasy, home]
  traits: [solid, tool, long, wood, handle]
  partly: [brown, indoors]
- id: bucket
  name: Bucket
  art: 🪣
  aliases: [Pail]
  topics: [farm, sea, home, garden]
  traits: [solid, hollow, handle, container]
  partly: [round, tool, metal, plastic]
- id: bin
  name: Bin
  art: 🗑️
  aliases: [Trash can, Wastebasket]
  topics: [kitchen, school, home]
  traits: [solid, hollow, smelly, container]
  partly: [metal, plastic, black, indoors]
- id: mousetrap
  name: Mousetrap
  art: 🪤
  topics: [farm, home]
  traits: [solid, lightweight, wood, indoors]
  partly: [danger, tool, metal, flat, square]
- id: key
  name: Key
  art: art/key.svg
  note: For a lock.
  topics: [fantasy, home, egypt]
  traits: [solid, metal, lightweight, small]
  partly: [tool, flat, shiny, yellow, teeth, holes]
- id: padlock
  name: Padlock
  art: 🔒
  aliases: [Lock]
  topics: [home]
  traits: [solid, metal, defence]
  partly: [lightweight, shiny, small, yellow, holes]
- id: light-bulb
  name: Light bulb
  art: 💡
  aliases: [Bulb]
  topics: [home]
  traits: [solid, lightweight, bright, electric, glass, fragile, indoors]
  partly: [round, warm, hollow, shiny, small, yellow, night]
- id: candle
  name: Candle
  art: 🕯️
  topics: [winter, home, party]
  traits: [bright, warm, indoors]
  partly: [danger, solid, beautiful, long, lightweight, white, smelly, night, old, party]
- id: flashlight
  name: Flashlight
  art: 🔦
  topics: [home, travel]
  traits: [solid, bright, electric, night, buttons]
  partly: [tool, metal, long, lightweight, plastic, handle]
- id: battery
  name: Battery
  art: 🔋
  topics: [space, home]
  traits: [solid, metal, lightweight, electric, small]
  partly: [indoors]
- id: plug
  name: Plug
  art: 🔌
  note: An electric plug.
  topics: [home]
  traits: [solid, lightweight, electric, plastic, indoors]
  partly: [danger, small, white, string]
- id: high-voltage
  name: High voltage
  art: ⚡
  topics: [city]
  traits: [danger, electric]
  partly: [bright, power, yellow]
- id: alarm-clock
  name: Alarm clock
  art: ⏰
  aliases: [Clock]
  topics: [school, home]
  traits: [round, solid, loud, indoors]
  partly: [metal, electric, plastic, red, night, buttons]
- id: television
  name: Television
  art: 📺
  aliases: [TV]
  topics: [home]
  traits: [solid, electric, square, indoors]
  partly: [bright, valuable, loud, plastic, glass, flat, fragile, black, buttons]
- id: telephone
  name: Telephone
  art: ☎️
  topics: [home]
  traits: [solid, electric, plastic, indoors, buttons]
  partly: [loud, red, old, handle, string]
- id: smartphone
  name: Smartphone
  art: 📱
  aliases: [Mobile phone, Cell phone, Phone]
  topics: [city, music, home]
  traits: [solid, electric, flat, square]
  partly: [metal, lightweight, bright, valuable, plastic, glass, music, fragile, shiny, black, indoors, buttons]
- id: laptop
  name: Laptop
  art: 💻
  aliases: [Computer]
  topics: [school, space, home]
  traits: [solid, electric, flat, square, indoors, buttons]
  partly: [tool, metal, bright, valuable, knowledge, plastic, fragile, black]
- id: printer
  name: Printer
  art: 🖨️
  topics: [school, home]
  traits: [solid, electric, plastic, square, indoors, buttons]
  partly: [tool, white, black]
- id: computer-mouse
  name: Computer mouse
  art: 🖱️
  topics: [school, home]
  traits: [solid, lightweight, electric, plastic, indoors, buttons]
  partly: [tool, white, black, string]
- id: fire-extinguisher
  name: Fire extinguisher
  art: 🧯
  topics: [kitchen, school]
  traits: [solid, metal, red, handle]
  partly: [tool, defence, shiny, indoors, container]
- id: thermometer
  name: Thermometer
  art: 🌡️
  topics: [school, winter, home]
  traits: [solid, long, lightweight]
  partly: [tool, knowledge, glass, fragile, indoors, mouth]
- id: pill
  name: Pill
  art: 💊
  aliases: [Medicine]
  topics: [home]
  traits: [solid, lightweight, small]
  partly: [danger, round, white, indoors, mouth]
- id: plaster
  name: Plaster
  art: 🩹
  note: A sticking plaster for a cut.
  aliases: [Bandage]
  topics: [school, home]
  traits: [lightweight, flat, small, bendy]
  partly: [defence, soft, plastic, square, brown, indoors, cloth]
- id: needle
  name: Needle
  art: art/needle.svg
  topics: [home, egypt]
  traits: [solid, sharp, tool, metal, long, lightweight, shiny, small]
  partly: [danger, indoors, holes]
- id: safety-pin
  name: Safety pin
  art: 🧷
  topics: [home]
  traits: [solid, sharp, metal, lightweight, shiny, small]
  partly: [danger, tool, indoors]
- id: ball-of-wool
  name: Ball of wool
  art: 🧶
  aliases: [Yarn, Wool]
  topics: [farm, winter, home]
  traits: [round, lightweight, soft, indoors, string]
  partly: [warm, furry, cloth, bendy]
- id: envelope
  name: Envelope
  art: ✉️
  aliases: [Letter]
  topics: [home]
  traits: [lightweight, flat, square, white, paper, container, bendy]
  partly: [indoors]
- id: parcel
  name: Parcel
  art: 📦
  aliases: [Package, Box]
  topics: [city, home]
  traits: [square, brown, paper, container]
  partly: [solid, hollow, string]

# Tools
- id: hammer
  name: Hammer
  art: 🔨
  topics: [farm, home]
  traits: [solid, tool, metal, handle]
  partly: [danger, weapon, long, loud, wood]
- id: saw
  name: Saw
  art: art/saw.svg
  note: The tool.
  topics: [farm, forest, home, egypt]
  traits: [danger, solid, sharp, tool, metal, handle, teeth]
  partly: [long, loud, flat, shiny]
- id: axe
  name: Axe
  art: art/axe.svg
  aliases: [Ax]
  topics: [farm, fantasy, forest, egypt]
  traits: [danger, solid, sharp, tool, metal, handle]
  partly: [weapon, long, wood]
- id: pickaxe
  name: Pickaxe
  art: ⛏️
  aliases: [Pick]
  topics: [fantasy]
  traits: [solid, sharp, tool, metal, handle]
  partly: [danger, weapon, long, wood]
- id: spanner
  name: Spanner
  art: 🔧
  aliases: [Wrench]
  topics: [space, home]
  traits: [solid, tool, metal]
  partly: [long, shiny, handle]
- id: screwdriver
  name: Screwdriver
  art: 🪛
  topics: [home]
  traits: [solid, tool, metal, long, handle]
  partly: [sharp, lightweight, plastic, spinning]
- id: toolbox
  name: Toolbox
  art: 🧰
  topics: [farm, home]
  traits: [solid, square, handle, container]
  partly: [tool, metal, plastic, hollow, red]
- id: ladder
  name: Ladder
  art: art/ladder.svg
  topics: [farm, home, garden, egypt]
  traits: [solid, tool, long]
  partly: [danger, metal, wood, legs, tall, holes]
- id: rope
  name: Rope
  art: art/rope.svg
  topics: [farm, sea, sport, egypt]
  traits: [long, string, bendy]
  partly: [tool, soft, brown]
- id: chain
  name: Chain
  art: art/chain.svg
  topics: [sea, fantasy, egypt]
  traits: [solid, metal, long, bendy]
  partly: [tool, heavy, shiny, holes]
- id: hut
  name: Hut
  art: 🛖
  topics: [farm, forest]
  traits: [big, solid, heavy, building, brown]
  partly: [round, wood, hollow, old]
- id: well
  name: Well
  art: art/well.svg
  note: A water well.
  topics: [farm, fantasy, garden, egypt]
  traits: [solid, heavy, hollow, stone]
  partly: [big, danger, round, building, wet, old, string, holes]
- id: sundial
  name: Sundial
  art: art/sundial.svg
  topics: [garden, egypt]
  traits: [solid, old]
  partly: [round, metal, knowledge, heavy, flat, stone]
- id: tractor
  name: Tractor
  art: 🚜
  topics: [farm]
  traits: [big, solid, metal, loud, wheels, heavy, vehicle]
  partly: [danger, tool, valuable, fast, red, green]
- id: pickup-truck
  name: Pickup truck
  art: 🛻
  aliases: [Pickup]
  topics: [farm]
  traits: [big, solid, metal, fast, wheels, heavy, vehicle]
  partly: [valuable, loud, shiny, red]

# Clothes
- id: shirt
  name: Shirt
  art: 👕
  aliases: [T-shirt]
  topics: [sport, home]
  traits: [clothing, soft, cloth, bendy]
  partly: [lightweight, blue, white, buttons]
- id: jeans
  name: Jeans
  art: 👖
  aliases: [Trousers, Pants]
  topics: [home]
  traits: [clothing, blue, cloth, bendy]
  partly: [long, soft, legs]
- id: shorts
  name: Shorts
  art: 🩳
  topics: [sea, sport]
  traits: [clothing, soft, cloth, bendy]
  partly: [lightweight, sport]
- id: dress
  name: Dress
  art: art/dress.svg
  topics: [home, party]
  traits: [beautiful, clothing, soft, cloth, bendy]
  partly: [lightweight, party]
- id: coat
  name: Coat
  art: 🧥
  aliases: [Jacket]
  topics: [winter, home]
  traits: [clothing, warm, soft, cloth, bendy]
  partly: [defence, brown, buttons]
- id: scarf
  name: Scarf
  art: 🧣
  topics: [winter]
  traits: [clothing, long, warm, soft, cloth, bendy]
  partly: [lightweight, flat, red, pattern]
- id: gloves
  name: Gloves
  art: art/gloves.svg
  topics: [winter, garden, egypt]
  traits: [clothing, lightweight, warm, soft, cloth, bendy]
  partly: [defence, hollow]
- id: socks
  name: Socks
  art: 🧦
  topics: [winter, home]
  traits: [clothing, lightweight, warm, soft, cloth, bendy]
  partly: [hollow, white, smelly, pattern]
- id: tie
  name: Tie
  art: 👔
  note: Worn round the neck.
  aliases: [Necktie]
  topics: [city, home]
  traits: [clothing, long, lightweight, soft, cloth, bendy]
  partly: [flat, pattern]
- id: belt
  name: Belt
  art: art/belt.svg
  topics: [home, egypt]
  traits: [clothing, long, bendy]
  partly: [lightweight, flat, brown, black, holes]
- id: swimsuit
  name: Swimsuit
  art: 🩱
  aliases: [Swimming costume]
  topics: [sea, sport, travel]
  traits: [clothing, lightweight, soft, cloth, bendy]
  partly: [sport, swimming, wet]
- id: running-shoe
  name: Running shoe
  art: 👟
  aliases: [Trainer, Sneaker, Shoe]
  topics: [sport]
  traits: [clothing, sport, string]
  partly: [soft, hollow, white, smelly, cloth, bendy]
- id: hiking-boot
  name: Hiking boot
  art: 🥾
  aliases: [Boot]
  topics: [winter, forest, travel]
  traits: [clothing, brown, string]
  partly: [solid, warm, defence, sport, hollow, smelly]
- id: high-heel
  name: High heel
  art: 👠
  aliases: [High-heeled shoe]
  topics: [party]
  traits: [solid, clothing]
  partly: [sharp, beautiful, shiny, red, party]
- id: flip-flop
  name: Flip-flop
  art: 🩴
  topics: [sea, travel]
  traits: [clothing, lightweight, flat, bendy]
  partly: [soft, plastic]
- id: cap
  name: Cap
  art: 🧢
  aliases: [Baseball cap]
  topics: [sport, travel]
  traits: [clothing, lightweight, cloth]
  partly: [soft, sport, hollow, blue, bendy]
- id: sun-hat
  name: Sun hat
  art: 👒
  aliases: [Hat, Straw hat]
  topics: [sea, travel, garden]
  traits: [clothing, lightweight]
  partly: [round, defence, soft, hollow, yellow, cloth, bendy]
- id: top-hat
  name: Top hat
  art: 🎩
  topics: [fantasy, party]
  traits: [clothing, black]
  partly: [solid, hollow, old, magic, cloth, party]
- id: glasses
  name: Glasses
  art: 👓
  note: Spectacles.
  aliases: [Spectacles, Eyeglasses]
  topics: [school, home]
  traits: [solid, lightweight, glass, fragile]
  partly: [metal, clothing, knowledge, plastic, shiny]
- id: goggles
  name: Goggles
  art: 🥽
  topics: [school, sport, winter]
  traits: [lightweight, defence, plastic]
  partly: [solid, clothing, glass, sport, swimming]
- id: safety-vest
  name: Safety vest
  art: 🦺
  topics: [city]
  traits: [clothing, lightweight, cloth, bendy]
  partly: [bright, defence, soft, shiny, yellow, pattern]
- id: handbag
  name: Handbag
  art: 👜
  aliases: [Purse]
  topics: [city]
  traits: [handle, container]
  partly: [clothing, valuable, soft, hollow, brown, bendy]
- id: watch
  name: Watch
  art: ⌚
  aliases: [Wristwatch]
  topics: [home, travel]
  traits: [solid, lightweight]
  partly: [round, metal, clothing, valuable, electric, glass, fragile, shiny, small, buttons]
- id: lipstick
  name: Lipstick
  art: 💄
  topics: [home, party]
  traits: [lightweight, small, red, indoors]
  partly: [soft, shiny, mouth]
- id: umbrella
  name: Umbrella
  art: ☂️
  topics: [city, travel]
  traits: [handle]
  partly: [round, long, defence, black, wet, cloth]

# School
- id: school
  name: School
  art: 🏫
  topics: [school, city]
  traits: [big, solid, knowledge, heavy, building, tall, stone]
  partly: [loud, square]
- id: teacher
  name: Teacher
  art: 🧑‍🏫
  topics: [school]
  traits: [alive, human, knowledge, heavy, legs]
  partly: [indoors]
- id: child
  name: Child
  art: 🧒
  aliases: [Pupil]
  topics: [school, home]
  traits: [alive, human, legs]
  partly: [soft, loud, heavy, natural]
- id: scientist
  name: Scientist
  art: 🧑‍🔬
  topics: [school, space]
  traits: [alive, human, knowledge, heavy, legs]
  partly: [white, indoors]
- id: artist
  name: Artist
  art: 🧑‍🎨
  aliases: [Painter]
  topics: [school]
  traits: [alive, human, heavy, legs]
- id: backpack
  name: Backpack
  art: 🎒
  aliases: [School bag, Rucksack]
  topics: [school, travel]
  traits: [cloth, container]
  partly: [clothing, soft, hollow, handle, bendy]
- id: book
  name: Book
  art: 📖
  topics: [school, home]
  traits: [knowledge, square, indoors, paper]
  partly: [solid, flat]
- id: notebook
  name: Notebook
  art: 📓
  aliases: [Exercise book]
  topics: [school]
  traits: [flat, square, indoors, paper]
  partly: [lightweight, knowledge, bendy]
- id: sheet-of-paper
  name: Sheet of paper
  art: 📄
  topics: [school]
  traits: [lightweight, flat, square, white, indoors, paper, bendy]
- id: folder
  name: Folder
  art: 📁
  topics: [school]
  traits: [flat, square, indoors, paper, container]
  partly: [lightweight, plastic, yellow, bendy]
- id: clipboard
  name: Clipboard
  art: 📋
  topics: [school]
  traits: [solid, flat, square]
  partly: [tool, plastic, wood, brown, indoors, paper]
- id: calendar
  name: Calendar
  art: 📅
  topics: [school, home]
  traits: [flat, square, indoors, paper]
  partly: [lightweight, white, bendy]
- id: pencil
  name: Pencil
  art: ✏️
  topics: [school]
  traits: [solid, tool, long, lightweight, wood, indoors]
  partly: [sharp, knowledge, yellow]
- id: pen
  name: Pen
  art: 🖊️
  aliases: [Ballpoint pen]
  topics: [school]
  traits: [solid, tool, long, lightweight, plastic, indoors]
  partly: [knowledge, blue, black, buttons]
- id: crayon
  name: Crayon
  art: 🖍️
  topics: [school]
  traits: [solid, long, lightweight, indoors]
  partly: [tool, toy, fragile, small]
- id: paintbrush
  name: Paintbrush
  art: 🖌️
  aliases: [Brush]
  topics: [school]
  traits: [tool, long, lightweight, handle]
  partly: [solid, wood, wet, indoors]
- id: palette
  name: Palette
  art: 🎨
  aliases: [Paints]
  topics: [school]
  traits: [solid, wood, flat]
  partly: [round, tool, lightweight, brown, indoors, holes]
- id: ruler
  name: Ruler
  art: 📏
  note: For measuring.
  topics: [school]
  traits: [solid, tool, long, lightweight, flat, indoors]
  partly: [knowledge, plastic, wood, square]
- id: set-square
  name: Set square
  art: 📐
  topics: [school]
  traits: [solid, tool, lightweight, plastic, flat, indoors]
  partly: [sharp, knowledge, holes]
- id: scissors
  name: Scissors
  art: ✂️
  topics: [kitchen, school, home]
  traits: [solid, sharp, tool, metal, lightweight, indoors, handle]
  partly: [danger, shiny, holes]
- id: paper-clip
  name: Paper clip
  art: 📎
  topics: [school]
  traits: [metal, lightweight, small, indoors]
  partly: [solid, tool, flat, shiny, bendy]
- id: drawing-pin
  name: Drawing pin
  art: 📌
  aliases: [Pushpin, Thumbtack]
  topics: [school]
  traits: [solid, sharp, lightweight, small, indoors]
  partly: [danger, metal, plastic, shiny, red]
- id: abacus
  name: Abacus
  art: 🧮
  topics: [school]
  traits: [solid, knowledge, wood, indoors, old]
  partly: [tool, toy, square]
- id: microscope
  name: Microscope
  art: 🔬
  topics: [school, space]
  traits: [solid, tool, knowledge, indoors]
  partly: [metal, valuable, electric, glass, fragile]
- id: test-tube
  name: Test tube
  art: 🧪
  topics: [school, space]
  traits: [solid, long, lightweight, knowledge, glass, hollow, fragile, indoors, container]
  partly: [tool, shiny]
- id: magnifier
  name: Magnifier
  art: 🔍
  aliases: [Magnifying glass]
  topics: [school]
  traits: [solid, tool, glass, handle]
  partly: [round, lightweight, knowledge, fragile, shiny, indoors]
- id: magnet
  name: Magnet
  art: 🧲
  topics: [school]
  traits: [solid, metal]
  partly: [tool, lightweight, knowledge, toy, small, red, indoors]
- id: scales
  name: Scales
  art: art/scales.svg
  note: A balance for weighing.
  aliases: [Balance]
  topics: [kitchen, school, egypt]
  traits: [solid, tool, metal]
  partly: [shiny, yellow, indoors, old]
- id: lab-coat
  name: Lab coat
  art: 🥼
  topics: [school]
  traits: [clothing, white, indoors, cloth, bendy]
  partly: [defence, knowledge, soft, buttons]
- id: graduation-cap
  name: Graduation cap
  art: 🎓
  aliases: [Mortarboard]
  topics: [school]
  traits: [clothing, knowledge, black]
  partly: [lightweight, flat, square, cloth, string, party]
- id: lunchbox
  name: Lunchbox
  art: 🍱
  topics: [kitchen, school]
  traits: [solid, plastic, hollow, square, container]
  partly: [food, handle]

# The city
- id: office-block
  name: Office block
  art: 🏢
  aliases: [Office building, Skyscraper]
  topics: [city]
  traits: [big, solid, heavy, building, tall, square]
  partly: [valuable, glass, stone]
- id: hospital
  name: Hospital
  art: 🏥
  topics: [city]
  traits: [big, solid, heavy, building, tall, stone]
  partly: [square, white]
- id: shop
  name: Shop
  art: 🏪
  aliases: [Store]
  topics: [city]
  traits: [big, solid, heavy, building]
  partly: [tall, square, stone]
- id: factory
  name: Factory
  art: 🏭
  topics: [city]
  traits: [big, solid, heavy, building, tall]
  partly: [electric, loud, square, smelly, stone]
- id: museum
  name: Museum
  art: 🏛️
  topics: [city, travel]
  traits: [big, solid, knowledge, heavy, building, tall, stone]
  partly: [beautiful, valuable, square, white, old]
- id: church
  name: Church
  art: ⛪
  topics: [city]
  traits: [big, solid, heavy, building, tall, stone]
  partly: [beautiful, power, hollow, old]
- id: mosque
  name: Mosque
  art: 🕌
  topics: [city]
  traits: [big, solid, heavy, building, tall, stone]
  partly: [beautiful, hollow, white]
- id: hotel
  name: Hotel
  art: 🏨
  topics: [city, travel]
  traits: [big, solid, heavy, building, tall, stone]
  partly: [valuable, square, night]
- id: tower
  name: Tower
  art: 🗼
  topics: [city, travel]
  traits: [big, solid, heavy, building, tall]
  partly: [metal, beautiful, long, red, stone]
- id: statue-of-liberty
  name: Statue of Liberty
  art: 🗽
  topics: [city, travel]
  traits: [big, solid, metal, heavy, tall, green]
  partly: [human, beautiful, valuable, hollow, legs, building]
- id: bridge
  name: Bridge
  art: 🌉
  topics: [city, travel]
  traits: [big, solid, long, heavy, building]
  partly: [metal, tall, stone]
- id: fountain
  name: Fountain
  art: ⛲
  topics: [city, garden]
  traits: [solid, heavy, wet, stone]
  partly: [big, round, liquid, beautiful, cold, building]
- id: crane
  name: Crane
  art: 🏗️
  note: On a building site.
  topics: [city]
  traits: [big, solid, metal, heavy, tall]
  partly: [danger, tool, long, electric, vehicle, yellow, string]
- id: brick
  name: Brick
  art: 🧱
  topics: [city]
  traits: [solid, square, red, stone]
  partly: [brown]
- id: traffic-light
  name: Traffic light
  art: 🚦
  topics: [city]
  traits: [solid, bright, electric]
  partly: [metal, heavy, tall, red, green, yellow]
- id: bus-stop
  name: Bus stop
  art: 🚏
  topics: [city, travel]
  traits: [solid]
  partly: [big, metal, heavy, building]
- id: postbox
  name: Postbox
  art: 📮
  aliases: [Mailbox]
  topics: [city]
  traits: [solid, metal, hollow, red, container]
  partly: [heavy, square, holes]
- id: petrol
  name: Petrol
  art: ⛽
  aliases: [Gasoline, Petrol pump, Gas pump]
  topics: [city, travel]
  traits: [danger, liquid, smelly]
  partly: [wet]
- id: shopping-trolley
  name: Shopping trolley
  art: 🛒
  aliases: [Shopping cart]
  topics: [city]
  traits: [solid, metal, wheels, handle, container]
  partly: [hollow, shiny, vehicle, indoors, holes]
- id: newspaper
  name: Newspaper
  art: 📰
  topics: [city, home]
  traits: [flat, square, paper, bendy]
  partly: [lightweight, knowledge, white, indoors]
- id: coin
  name: Coin
  art: 🪙
  topics: [city, fantasy]
  traits: [round, solid, metal, lightweight, flat, shiny, small]
  partly: [valuable, yellow]
- id: banknote
  name: Banknote
  art: 💵
  aliases: [Money]
  topics: [city, travel]
  traits: [lightweight, valuable, flat, square, paper, bendy]
  partly: [power, small, green]
- id: credit-card
  name: Credit card
  art: 💳
  aliases: [Bank card]
  topics: [city, travel]
  traits: [lightweight, plastic, flat, square]
  partly: [solid, valuable, shiny, small]
- id: briefcase
  name: Briefcase
  art: 💼
  topics: [city]
  traits: [solid, square, brown, handle, container]
  partly: [hollow, black]
- id: syringe
  name: Syringe
  art: 💉
  topics: [city]
  traits: [sharp, long, lightweight, plastic]
  partly: [danger, solid, tool, hollow, small, indoors, container]
- id: stethoscope
  name: Stethoscope
  art: 🩺
  topics: [city]
  traits: [tool, bendy]
  partly: [metal, long, lightweight, knowledge, black, indoors]
- id: wheelchair
  name: Wheelchair
  art: 🦽
  topics: [city]
  traits: [solid, metal, wheels]
  partly: [vehicle, handle]
- id: car
  name: Car
  art: 🚗
  aliases: [Automobile]
  topics: [city, travel]
  traits: [big, solid, metal, fast, wheels, heavy, vehicle]
  partly: [danger, valuable, loud, hollow, shiny, red]
- id: taxi
  name: Taxi
  art: 🚕
  aliases: [Cab]
  topics: [city, travel]
  traits: [big, solid, metal, fast, wheels, heavy, vehicle, yellow]
  partly: [hollow, shiny]
- id: bus
  name: Bus
  art: 🚌
  topics: [school, city, travel]
  traits: [big, solid, metal, fast, wheels, heavy, vehicle]
  partly: [long, loud, hollow, tall, square, red, yellow]
- id: tram
  name: Tram
  art: 🚋
  aliases: [Streetcar]
  topics: [city, travel]
  traits: [big, solid, metal, long, fast, electric, wheels, heavy, vehicle]
  partly: [loud, hollow, square]
- id: lorry
  name: Lorry
  art: 🚚
  aliases: [Truck]
  topics: [farm, city]
  traits: [big, solid, metal, fast, wheels, heavy, vehicle]
  partly: [danger, long, loud, hollow, tall, square]
- id: ambulance
  name: Ambulance
  art: 🚑
  topics: [city]
  traits: [big, solid, metal, fast, loud, wheels, heavy, vehicle, white]
  partly: [hollow, square]
- id: fire-engine
  name: Fire engine
  art: 🚒
  aliases: [Fire truck]
  topics: [city]
  traits: [big, solid, metal, fast, loud, wheels, heavy, vehicle, red]
  partly: [long, defence, shiny]
- id: police-car
  name: Police car
  art: 🚓
  topics: [city]
  traits: [big, solid, metal, fast, loud, wheels, heavy, vehicle]
  partly: [defence, power, shiny, blue, white, black]
- id: motorbike
  name: Motorbike
  art: 🏍️
  aliases: [Motorcycle]
  topics: [city, sport, travel]
  traits: [solid, metal, fast, loud, wheels, heavy, vehicle]
  partly: [big, danger, valuable, sport, shiny, black, handle]
- id: bicycle
  name: Bicycle
  art: 🚲
  aliases: [Bike]
  topics: [city, sport, travel]
  traits: [solid, metal, wheels, vehicle]
  partly: [fast, sport, handle]
- id: scooter
  name: Scooter
  art: 🛴
  topics: [city, sport]
  traits: [solid, metal, wheels, vehicle, handle]
  partly: [fast, electric, toy, sport]

# People
- id: police-officer
  name: Police officer
  art: 👮
  aliases: [Policeman, Policewoman]
  topics: [city]
  traits: [alive, human, defence, heavy, legs]
  partly: [power, blue]
- id: firefighter
  name: Firefighter
  art: 🧑‍🚒
  aliases: [Fireman]
  topics: [city]
  traits: [alive, human, heavy, legs]
  partly: [defence, red, yellow]
- id: doctor
  name: Doctor
  art: 🧑‍⚕️
  topics: [city]
  traits: [alive, human, knowledge, heavy, legs]
  partly: [white, indoors]
- id: builder
  name: Builder
  art: 👷
  aliases: [Construction worker]
  topics: [city]
  traits: [alive, human, heavy, legs]
  partly: [loud]
- id: mechanic
  name: Mechanic
  art: 🧑‍🔧
  topics: [city]
  traits: [alive, human, heavy, legs]
  partly: [blue]
- id: detective
  name: Detective
  art: 🕵️
  topics: [city]
  traits: [alive, human, heavy, legs]
  partly: [knowledge]
- id: cook
  name: Cook
  art: 🧑‍🍳
  note: The person.
  aliases: [Chef]
  topics: [kitchen, school]
  traits: [alive, human, heavy, legs]
  partly: [white, indoors]
- id: farmer
  name: Farmer
  art: art/farmer.svg
  topics: [farm, garden]
  traits: [alive, human, heavy, legs]
- id: pilot
  name: Pilot
  art: 🧑‍✈️
  topics: [travel]
  traits: [alive, human, heavy, legs]
  partly: [flying, sky]
- id: baby
  name: Baby
  art: 👶
  topics: [home]
  traits: [alive, human, soft, legs]
  partly: [beautiful, warm, loud, fragile, smelly, indoors, natural]
- id: grandmother
  name: Grandmother
  art: 👵
  aliases: [Grandma, Granny]
  topics: [home]
  traits: [alive, human, heavy, legs]
  partly: [old]
- id: bride
  name: Bride
  art: 👰
  topics: [party]
  traits: [alive, human, beautiful, heavy, legs, white]
  partly: [party]

# Travel
- id: airliner
  name: Airliner
  art: ✈️
  aliases: [Aeroplane, Airplane, Plane]
  topics: [travel]
  traits: [big, solid, metal, flying, fast, loud, heavy, vehicle, white, sky]
  partly: [long, valuable, wheels, hollow, shiny, tail]
- id: helicopter
  name: Helicopter
  art: 🚁
  topics: [city, travel]
  traits: [big, solid, metal, flying, fast, loud, heavy, vehicle, sky, spinning]
  partly: [valuable, tail]
- id: parachute
  name: Parachute
  art: 🪂
  topics: [space, sport, travel]
  traits: [flying, sky, cloth, string, bendy]
  partly: [big, round, defence, soft, sport]
- id: express-train
  name: Express train
  art: 🚄
  aliases: [Train]
  topics: [city, travel]
  traits: [big, solid, metal, long, fast, electric, wheels, heavy, vehicle]
  partly: [danger, valuable, loud, shiny, white]
- id: steam-train
  name: Steam train
  art: 🚂
  aliases: [Locomotive]
  topics: [travel]
  traits: [big, solid, metal, long, fast, loud, wheels, heavy, vehicle, old]
  partly: [danger, warm, black]
- id: cable-car
  name: Cable car
  art: 🚡
  topics: [winter, travel]
  traits: [big, solid, metal, heavy, vehicle]
  partly: [flying, electric, glass, hollow, square, sky, string]
- id: road
  name: Road
  art: 🛣️
  aliases: [Motorway, Highway]
  topics: [city, travel]
  traits: [big, solid, long, flat]
  partly: [danger, heavy, building, black, stone, pattern]
- id: railway-track
  name: Railway track
  art: 🛤️
  aliases: [Railroad track]
  topics: [travel]
  traits: [solid, metal, long, heavy]
  partly: [big, danger, wood, flat, pattern]
- id: suitcase
  name: Suitcase
  art: 🧳
  aliases: [Luggage]
  topics: [travel]
  traits: [hollow, square, handle, container]
  partly: [solid, wheels, plastic, brown]
- id: map
  name: Map
  art: art/map.svg
  note: Of a country.
  topics: [sea, school, travel]
  traits: [lightweight, flat, square, paper, bendy]
  partly: [tool, knowledge]
- id: compass
  name: Compass
  art: 🧭
  note: For finding north.
  topics: [sea, forest, travel]
  traits: [round, solid, lightweight]
  partly: [tool, metal, knowledge, glass, shiny, small, spinning]
- id: camera
  name: Camera
  art: 📷
  topics: [space, zoo, travel, party]
  traits: [solid, electric, buttons]
  partly: [tool, valuable, plastic, glass, fragile, square, black]
- id: ticket
  name: Ticket
  art: 🎫
  topics: [music, zoo, travel]
  traits: [lightweight, flat, small, square, paper, bendy]
  partly: [yellow]
- id: tent
  name: Tent
  art: ⛺
  topics: [forest, travel]
  traits: [hollow, cloth]
  partly: [big, defence, soft, building, green, night, string, bendy]

# Sport
- id: football
  name: Football
  art: ⚽
  note: The ball.
  aliases: [Soccer ball, Ball]
  topics: [school, sport]
  traits: [round, sport, hollow, pattern]
  partly: [solid, toy, white, black]
- id: basketball
  name: Basketball
  art: 🏀
  note: The ball.
  topics: [school, sport]
  traits: [round, sport, hollow]
  partly: [solid, toy, brown, pattern]
- id: baseball
  name: Baseball
  art: ⚾
  note: The ball.
  topics: [sport]
  traits: [round, solid, sport, white]
  partly: [lightweight, flying, fast, toy]
- id: volleyball
  name: Volleyball
  art: 🏐
  note: The ball.
  topics: [sport]
  traits: [round, sport, hollow, white]
  partly: [lightweight, flying, soft, toy, pattern]
- id: rugby-ball
  name: Rugby ball
  art: 🏉
  topics: [sport]
  traits: [sport, hollow, brown]
  partly: [solid, toy]
- id: billiard-ball
  name: Billiard ball
  art: 🎱
  aliases: [Pool ball]
  topics: [sport]
  traits: [round, solid, sport, shiny, indoors]
  partly: [lightweight, toy, plastic, small, black]
- id: tennis-ball
  name: Tennis ball
  art: 🎾
  topics: [sport]
  traits: [round, lightweight, sport, yellow]
  partly: [flying, fast, soft, toy, hollow, furry, small, green]
- id: table-tennis-bat
  name: Table tennis bat
  art: 🏓
  aliases: [Ping-pong paddle]
  topics: [sport]
  traits: [solid, sport, wood, flat, indoors, handle]
  partly: [round, lightweight, toy, red]
- id: badminton-racket
  name: Badminton racket
  art: 🏸
  topics: [sport]
  traits: [solid, lightweight, sport, handle, string]
  partly: [metal, long, toy, flat, indoors, holes]
- id: cricket-bat
  name: Cricket bat
  art: 🏏
  topics: [sport]
  traits: [solid, long, sport, wood, handle]
  partly: [flat, brown]
- id: hockey-stick
  name: Hockey stick
  art: 🏒
  note: For ice hockey.
  topics: [sport, winter]
  traits: [solid, long, sport]
  partly: [wood, handle]
- id: bowling-pins
  name: Bowling pins
  art: 🎳
  aliases: [Skittles]
  topics: [sport, party]
  traits: [solid, sport, white, indoors]
  partly: [toy, plastic, wood, shiny]
- id: flying-disc
  name: Flying disc
  art: 🥏
  note: Thrown and caught as a game.
  aliases: [Frisbee]
  topics: [sport, garden]
  traits: [round, lightweight, flying, toy, plastic, flat, spinning]
  partly: [solid, sport]
- id: boomerang
  name: Boomerang
  art: art/boomerang.svg
  topics: [sport, egypt]
  traits: [solid, flying, wood, brown, spinning]
  partly: [weapon, lightweight, toy, sport, flat]
- id: boxing-glove
  name: Boxing glove
  art: 🥊
  topics: [sport]
  traits: [clothing, soft, sport, red]
  partly: [weapon, defence, hollow, indoors]
- id: judo-suit
  name: Judo suit
  art: 🥋
  aliases: [Karate suit]
  topics: [sport]
  traits: [clothing, soft, sport, white, cloth, bendy]
  partly: [indoors]
- id: goal
  name: Goal
  art: 🥅
  note: The frame and net.
  topics: [sport]
  traits: [sport, holes]
  partly: [big, solid, metal, heavy, square, white, string]
- id: golf-course
  name: Golf course
  art: ⛳
  topics: [sport]
  traits: [big, sport, green]
  partly: [flat, holes]
- id: dartboard
  name: Dartboard
  art: 🎯
  aliases: [Target]
  topics: [sport]
  traits: [round, solid, sport, flat, indoors, pattern]
  partly: [toy]
- id: stadium
  name: Stadium
  art: 🏟️
  topics: [city, sport, music]
  traits: [big, solid, sport, heavy, building, tall]
  partly: [round, loud, hollow, stone]
- id: trophy
  name: Trophy
  art: 🏆
  topics: [school, sport]
  traits: [solid, metal, sport, shiny, yellow]
  partly: [valuable, hollow, indoors, handle]
- id: medal
  name: Medal
  art: 🥇
  aliases: [Gold medal]
  topics: [school, sport]
  traits: [round, solid, metal, lightweight, sport, flat, shiny, yellow]
  partly: [clothing, valuable, small]
- id: stopwatch
  name: Stopwatch
  art: ⏱️
  topics: [school, sport]
  traits: [round, solid, lightweight, sport, buttons]
  partly: [tool, metal, electric, plastic, shiny, small]
- id: whistle
  name: Whistle
  art: art/whistle.svg
  topics: [school, sport, music]
  traits: [solid, lightweight, loud, small, mouth]
  partly: [metal, plastic, sport, music, hollow, shiny, holes]
- id: skateboard
  name: Skateboard
  art: 🛹
  topics: [city, sport]
  traits: [solid, wheels, sport, wood, flat]
  partly: [long, fast, toy, vehicle]
- id: roller-skate
  name: Roller skate
  art: 🛼
  topics: [sport]
  traits: [wheels, sport]
  partly: [solid, clothing, fast, toy, plastic, string]
- id: racing-car
  name: Racing car
  art: 🏎️
  aliases: [Race car]
  topics: [sport]
  traits: [big, solid, metal, valuable, fast, loud, wheels, sport, heavy, vehicle]
  partly: [danger, shiny, red]
- id: runner
  name: Runner
  art: 🏃
  topics: [sport]
  traits: [alive, human, sport, heavy, legs]
  partly: [fast]
- id: swimmer
  name: Swimmer
  art: 🏊
  topics: [sea, sport]
  traits: [alive, human, sport, heavy, legs, swimming, wet]
- id: surfer
  name: Surfer
  art: 🏄
  topics: [sea, sport]
  traits: [alive, human, sport, heavy, legs, wet]
  partly: [fast, swimming]
- id: weightlifter
  name: Weightlifter
  art: 🏋️
  topics: [sport]
  traits: [alive, human, power, sport, heavy, legs]
  partly: [indoors]
- id: gymnast
  name: Gymnast
  art: 🤸
  aliases: [Acrobat]
  topics: [sport]
  traits: [alive, human, sport, heavy, legs, bendy]
  partly: [beautiful, indoors, spinning]
- id: fencer
  name: Fencer
  art: 🤺
  topics: [sport]
  traits: [alive, human, sport, heavy, legs, white]
  partly: [sharp, indoors]
- id: climber
  name: Climber
  art: 🧗
  topics: [sport]
  traits: [alive, human, sport, heavy, legs]
  partly: [danger, string]

# Winter
- id: skier
  name: Skier
  art: ⛷️
  topics: [sport, winter]
  traits: [alive, human, fast, sport, heavy, legs]
  partly: [cold]
- id: skis
  name: Skis
  art: 🎿
  aliases: [Ski]
  topics: [sport, winter]
  traits: [solid, long, sport, flat]
  partly: [fast, cold, plastic, wood]
- id: ice-skate
  name: Ice skate
  art: ⛸️
  topics: [sport, winter]
  traits: [solid, sharp, sport, shiny]
  partly: [metal, clothing, fast, cold, white, string]
- id: sledge
  name: Sledge
  art: 🛷
  aliases: [Sled, Sleigh]
  topics: [sport, winter]
  traits: [solid, wood]
  partly: [fast, cold, toy, plastic, sport, vehicle, brown]
- id: curling-stone
  name: Curling stone
  art: 🥌
  topics: [sport, winter]
  traits: [round, solid, sport, stone, handle]
  partly: [cold, heavy, shiny, indoors, spinning]
- id: snowman
  name: Snowman
  art: ⛄
  topics: [winter]
  traits: [cold, white]
  partly: [round, solid, soft, heavy, fragile, wet]
- id: igloo
  name: Igloo
  art: art/igloo.svg
  topics: [winter]
  traits: [solid, cold, hollow, building, white]
  partly: [big, round, heavy]
- id: christmas-tree
  name: Christmas tree
  art: 🎄
  topics: [winter, party]
  traits: [plant, beautiful, green, indoors, party]
  partly: [alive, sharp, bright, electric, wood, shiny, tall, smelly, natural]
- id: father-christmas
  name: Father Christmas
  art: 🎅
  aliases: [Santa Claus, Santa]
  topics: [fantasy, winter, party]
  traits: [human, heavy, legs, red, magic]
  partly: [alive, flying, night, party]

# Music
- id: electric-guitar
  name: Electric guitar
  art: 🎸
  topics: [music]
  traits: [solid, electric, loud, music, indoors, string]
  partly: [long, valuable, wood, shiny, red]
- id: guitar
  name: Guitar
  art: art/guitar.svg
  aliases: [Acoustic guitar]
  topics: [music]
  traits: [solid, music, wood, hollow, brown, string]
  partly: [loud, fragile, indoors, holes]
- id: banjo
  name: Banjo
  art: 🪕
  topics: [music]
  traits: [solid, music, string]
  partly: [round, long, loud, wood, hollow, brown, indoors]
- id: violin
  name: Violin
  art: 🎻
  aliases: [Fiddle]
  topics: [music]
  traits: [solid, music, wood, hollow, brown, string]
  partly: [beautiful, valuable, fragile, shiny, indoors, holes]
- id: harp
  name: Harp
  art: art/harp.svg
  topics: [fantasy, music]
  traits: [solid, beautiful, music, yellow, indoors, string]
  partly: [valuable, heavy, wood, brown, old]
- id: piano
  name: Piano
  art: art/piano.svg
  aliases: [Grand piano]
  topics: [music]
  traits: [solid, music, heavy, wood, black, indoors, buttons]
  partly: [big, valuable, loud, legs, shiny, string]
- id: keyboard
  name: Keyboard
  art: 🎹
  note: The musical instrument.
  aliases: [Synthesizer]
  topics: [music]
  traits: [solid, electric, plastic, music, indoors, buttons]
  partly: [long, loud, flat, square, white, black, pattern]
- id: organ
  name: Organ
  art: art/organ.svg
  note: The musical instrument.
  aliases: [Pipe organ]
  topics: [music]
  traits: [big, solid, loud, music, heavy, indoors, buttons]
  partly: [metal, valuable, wood, hollow, tall]
- id: accordion
  name: Accordion
  art: 🪗
  topics: [music]
  traits: [music, buttons]
  partly: [solid, loud, hollow, square, red, indoors, bendy]
- id: saxophone
  name: Saxophone
  art: 🎷
  topics: [music]
  traits: [solid, metal, loud, music, shiny, yellow, buttons, mouth]
  partly: [valuable, hollow, indoors, holes]
- id: trumpet
  name: Trumpet
  art: 🎺
  topics: [music]
  traits: [solid, metal, loud, music, shiny, yellow, mouth]
  partly: [hollow, indoors, buttons]
- id: trombone
  name: Trombone
  art: art/trombone.svg
  topics: [music]
  traits: [solid, metal, long, loud, music, shiny, yellow, mouth]
  partly: [hollow, indoors]
- id: tuba
  name: Tuba
  art: art/tuba.svg
  topics: [music]
  traits: [solid, metal, loud, music, hollow, shiny, yellow, mouth]
  partly: [heavy, indoors, buttons]
- id: horn
  name: Horn
  art: 📯
  note: The musical instrument.
  aliases: [Bugle]
  topics: [music]
  traits: [solid, metal, loud, music, shiny, yellow, mouth]
  partly: [hollow, old]
- id: flute
  name: Flute
  art: art/flute.svg
  aliases: [Recorder]
  topics: [school, music, egypt]
  traits: [solid, long, music, hollow, holes, mouth]
  partly: [metal, lightweight, wood, shiny, indoors, buttons]
- id: clarinet
  name: Clarinet
  art: art/clarinet.svg
  topics: [music]
  traits: [solid, long, music, black, holes, mouth]
  partly: [loud, wood, hollow, indoors, buttons]
- id: panpipes
  name: Panpipes
  art: art/panpipes.svg
  aliases: [Pan flute]
  topics: [music]
  traits: [solid, music, wood, hollow, mouth]
  partly: [lightweight, brown, old, holes]
- id: bagpipes
  name: Bagpipes
  art: art/bagpipes.svg
  topics: [music]
  traits: [loud, music, mouth]
  partly: [soft, wood, hollow, cloth, pattern, holes]
- id: harmonica
  name: Harmonica
  art: art/harmonica.svg
  aliases: [Mouth organ]
  topics: [music]
  traits: [solid, metal, lightweight, music, holes, mouth]
  partly: [loud, shiny, small, square]
- id: drum
  name: Drum
  art: art/drum.svg
  topics: [music, egypt]
  traits: [solid, loud, music, hollow]
  partly: [round, wood, brown, indoors]
- id: snare-drum
  name: Snare drum
  art: 🥁
  topics: [music]
  traits: [round, solid, loud, music, hollow]
  partly: [metal, shiny, indoors]
- id: tambourine
  name: Tambourine
  art: art/tambourine.svg
  topics: [music]
  traits: [round, solid, music]
  partly: [loud, wood, flat, indoors, party]
- id: cymbals
  name: Cymbals
  art: art/cymbals.svg
  topics: [music]
  traits: [round, solid, metal, loud, music, flat, shiny, yellow]
  partly: [indoors]
- id: gong
  name: Gong
  art: art/gong.svg
  topics: [music]
  traits: [round, solid, metal, loud, music, flat, shiny, yellow]
  partly: [heavy, indoors]
- id: triangle
  name: Triangle
  art: art/triangle.svg
  note: The musical instrument.
  topics: [school, music]
  traits: [solid, metal, lightweight, music, shiny]
  partly: [indoors]
- id: xylophone
  name: Xylophone
  art: art/xylophone.svg
  topics: [school, music]
  traits: [solid, music]
  partly: [metal, toy, wood, indoors]
- id: maracas
  name: Maracas
  art: 🪇
  topics: [music, party]
  traits: [solid, music, handle]
  partly: [round, lightweight, loud, toy, wood, hollow, party]
- id: bell
  name: Bell
  art: 🔔
  topics: [school, music, winter]
  traits: [solid, metal, loud, hollow, shiny, yellow]
  partly: [music, heavy, handle]
- id: wind-chime
  name: Wind chime
  art: 🎐
  topics: [music, garden]
  partly: [solid, metal, beautiful, lightweight, glass, music, hollow, fragile, shiny, string]
- id: music-box
  name: Music box
  art: art/music-box.svg
  topics: [music]
  traits: [solid, music, square, indoors]
  partly: [beautiful, toy, wood, fragile, brown, old, container, spinning]
- id: metronome
  name: Metronome
  art: art/metronome.svg
  topics: [music]
  traits: [solid, music, indoors]
  partly: [tool, wood, brown]
- id: music-stand
  name: Music stand
  art: art/music-stand.svg
  topics: [music]
  traits: [solid, metal, music, indoors]
  partly: [legs, black]
- id: sheet-music
  name: Sheet music
  art: 🎼
  topics: [music]
  traits: [lightweight, music, flat, square, white, indoors, paper, bendy]
- id: microphone
  name: Microphone
  art: 🎤
  topics: [music, party]
  traits: [solid, electric, music]
  partly: [metal, long, loud, black, indoors, handle, buttons, mouth]
- id: headphones
  name: Headphones
  art: 🎧
  topics: [music]
  traits: [electric, plastic, music]
  partly: [solid, clothing, lightweight, black, indoors, string]
- id: loudspeaker
  name: Loudspeaker
  art: 🔊
  aliases: [Speaker]
  topics: [music, party]
  traits: [solid, electric, loud, music, black]
  partly: [plastic, square, indoors, party]
- id: radio
  name: Radio
  art: 📻
  topics: [music, home]
  traits: [solid, electric, music, square, indoors, buttons]
  partly: [loud, plastic, old]
- id: cd
  name: CD
  art: 💿
  aliases: [Compact disc]
  topics: [music]
  traits: [round, solid, lightweight, plastic, music, flat, shiny, indoors, holes, spinning]
  partly: [fragile]
- id: cassette
  name: Cassette
  art: art/cassette.svg
  aliases: [Cassette tape]
  topics: [music]
  traits: [solid, lightweight, plastic, music, square, indoors]
  partly: [flat, black, old, holes, spinning]
- id: gramophone
  name: Gramophone
  art: art/gramophone.svg
  aliases: [Record player, Phonograph]
  topics: [music]
  traits: [solid, music, indoors, old, spinning]
  partly: [metal, valuable, loud, wood, shiny, yellow, brown, handle]
- id: mixing-desk
  name: Mixing desk
  art: 🎛️
  aliases: [Mixing console]
  topics: [music]
  traits: [solid, electric, music, square, indoors, buttons]
  partly: [heavy, flat, black]
- id: stage
  name: Stage
  art: art/stage.svg
  note: Where performers stand.
  topics: [music]
  traits: [big, solid, heavy]
  partly: [bright, music, wood, flat, building, square, indoors, party]
- id: rock-star
  name: Rock star
  art: 🧑‍🎤
  aliases: [Singer]
  topics: [music, party]
  traits: [alive, human, loud, music, heavy, legs]
  partly: [party]
- id: conductor
  name: Conductor
  art: art/conductor.svg
  note: Of an orchestra.
  topics: [music]
  traits: [alive, human, music, heavy, legs]
  partly: [black, indoors]
- id: dancer
  name: Dancer
  art: 💃
  topics: [music, party]
  traits: [alive, human, heavy, legs]
  partly: [beautiful, sport, music, red, bendy, spinning, party]
- id: ballet-shoes
  name: Ballet shoes
  art: 🩰
  topics: [sport, music]
  traits: [clothing, lightweight, soft, cloth, bendy]
  partly: [beautiful, music, indoors, string]
- id: disco-ball
  name: Disco ball
  art: 🪩
  aliases: [Mirror ball]
  topics: [music, party]
  traits: [round, solid, shiny, indoors, spinning, party]
  partly: [bright, electric, glass, music, fragile, night]

# Parties, fairs and toys
- id: balloon
  name: Balloon
  art: 🎈
  topics: [party]
  traits: [round, lightweight, flying, toy, hollow, fragile, party]
  partly: [soft, shiny, red, sky, string, bendy, mouth]
- id: present
  name: Present
  art: 🎁
  aliases: [Gift]
  topics: [winter, party]
  traits: [square, party]
  partly: [solid, indoors, paper, container, pattern, string]
- id: ribbon
  name: Ribbon
  art: 🎀
  topics: [party]
  traits: [lightweight, soft, cloth, bendy]
  partly: [beautiful, clothing, long, flat, shiny, small, red, string, party]
- id: party-popper
  name: Party popper
  art: 🎉
  aliases: [Confetti]
  topics: [party]
  traits: [lightweight, loud, party]
  partly: [toy, plastic, small, paper, string]
- id: pinata
  name: Piñata
  art: 🪅
  topics: [party]
  traits: [hollow, paper, party]
  partly: [toy, fragile, legs, container, pattern, string]
- id: fireworks
  name: Fireworks
  art: 🎆
  topics: [winter, party]
  traits: [danger, beautiful, bright, flying, loud, sky, night, party]
  partly: [big, warm, fast]
- id: lantern
  name: Lantern
  art: 🏮
  aliases: [Paper lantern]
  topics: [winter, party, garden]
  traits: [bright, hollow, night]
  partly: [round, beautiful, lightweight, warm, fragile, red, paper, handle, party]
- id: pumpkin-lantern
  name: Pumpkin lantern
  art: 🎃
  aliases: [Jack-o'-lantern, Pumpkin]
  topics: [fantasy, party]
  traits: [round, bright, hollow, night, holes]
  partly: [solid, plant, teeth, party]
- id: masks
  name: Masks
  art: 🎭
  aliases: [Mask]
  topics: [party]
  traits: [lightweight, holes]
  partly: [solid, clothing, plastic, white, party]
- id: megaphone
  name: Megaphone
  art: 📣
  topics: [sport, party]
  traits: [solid, loud, handle]
  partly: [tool, electric, plastic, hollow, buttons, mouth]
- id: clown
  name: Clown
  art: 🤡
  topics: [party]
  traits: [alive, human, heavy, legs, party]
  partly: [red, pattern]
- id: juggler
  name: Juggler
  art: 🤹
  topics: [party]
  traits: [alive, human, heavy, legs, party]
- id: circus-tent
  name: Circus tent
  art: 🎪
  aliases: [Circus, Big top]
  topics: [party]
  traits: [big, heavy, tall, cloth, pattern, party]
  partly: [round, hollow, building, red, string]
- id: merry-go-round
  name: Merry-go-round
  art: 🎠
  aliases: [Carousel]
  topics: [party]
  traits: [big, round, solid, heavy, spinning, party]
  partly: [metal, beautiful, bright, electric, toy, building, tall]
- id: big-wheel
  name: Big wheel
  art: 🎡
  aliases: [Ferris wheel]
  topics: [city, party]
  traits: [big, round, solid, metal, heavy, tall, spinning, party]
  partly: [bright, electric, building]
- id: roller-coaster
  name: Roller coaster
  art: 🎢
  topics: [party]
  traits: [big, solid, metal, fast, heavy, tall]
  partly: [long, electric, loud, wheels, vehicle, building, party]
- id: slide
  name: Slide
  art: 🛝
  note: In a playground.
  topics: [school, city, garden]
  traits: [solid, heavy]
  partly: [big, metal, long, toy, plastic]
- id: teddy-bear
  name: Teddy bear
  art: 🧸
  aliases: [Teddy]
  topics: [home]
  traits: [soft, toy, furry, brown, indoors]
  partly: [lightweight, warm, animal, legs, cloth, bendy]
- id: kite
  name: Kite
  art: 🪁
  note: Flown on a string.
  topics: [sea, garden]
  traits: [lightweight, flying, toy, flat, sky, string]
  partly: [square, paper, cloth, tail, pattern, bendy]
- id: yo-yo
  name: Yo-yo
  art: 🪀
  topics: [home]
  traits: [round, solid, lightweight, toy, plastic, string, spinning]
  partly: [wood, small]
- id: water-pistol
  name: Water pistol
  art: 🔫
  aliases: [Water gun]
  topics: [party, garden]
  traits: [toy, plastic, handle]
  partly: [solid, weapon, lightweight, hollow, wet]
- id: dice
  name: Dice
  art: 🎲
  aliases: [Die]
  topics: [home, party]
  traits: [solid, lightweight, toy, plastic, small, square, white, indoors, pattern]
- id: playing-card
  name: Playing card
  art: 🃏
  topics: [home, party]
  traits: [lightweight, toy, flat, square, indoors, paper]
  partly: [small, white, pattern, bendy]
- id: jigsaw-puzzle
  name: Jigsaw puzzle
  art: 🧩
  aliases: [Puzzle, Jigsaw]
  topics: [school, home]
  traits: [toy, flat, indoors]
  partly: [solid, lightweight, small, square, paper]
- id: chess-piece
  name: Chess piece
  art: ♟️
  aliases: [Pawn]
  topics: [sport, home]
  traits: [solid, lightweight, small, indoors]
  partly: [toy, plastic, sport, wood, white, black]
- id: game-controller
  name: Game controller
  art: 🎮
  aliases: [Gamepad]
  topics: [home]
  traits: [solid, electric, toy, plastic, indoors, buttons]
  partly: [black, handle]
- id: joystick
  name: Joystick
  art: 🕹️
  topics: [space, home]
  traits: [solid, electric, plastic, indoors, handle, buttons]
  partly: [toy, black]

# Fantasy
- id: dragon
  name: Dragon
  art: 🐉
  topics: [fantasy]
  traits: [big, danger, flying, loud, heavy, animal, legs, tall, magic, tail, teeth]
  partly: [alive, sharp, long, warm, fast, power, wild, red, green, sky, old]
- id: unicorn
  name: Unicorn
  art: 🦄
  topics: [fantasy]
  traits: [big, beautiful, heavy, animal, legs, white, magic, tail]
  partly: [alive, sharp, fast, furry]
- id: phoenix
  name: Phoenix
  art: 🐦‍🔥
  topics: [fantasy]
  traits: [beautiful, bright, flying, warm, fast, animal, red, magic, tail]
  partly: [alive, legs, yellow, sky, old]
- id: wizard
  name: Wizard
  art: 🧙
  aliases: [Magician]
  topics: [fantasy]
  traits: [alive, human, heavy, legs, magic]
  partly: [knowledge, power, old]
- id: fairy
  name: Fairy
  art: 🧚
  topics: [fantasy]
  traits: [beautiful, flying, legs, magic]
  partly: [alive, human, lightweight, bright, small]
- id: elf
  name: Elf
  art: 🧝
  topics: [fantasy]
  traits: [legs, magic]
  partly: [alive, human, beautiful, green]
- id: genie
  name: Genie
  art: 🧞
  topics: [fantasy]
  traits: [magic]
  partly: [alive, human, flying, power, blue, old]
- id: mermaid
  name: Mermaid
  art: 🧜‍♀️
  topics: [sea, fantasy]
  traits: [beautiful, swimming, wet, magic, tail]
  partly: [alive, human, heavy, animal]
- id: vampire
  name: Vampire
  art: 🧛
  topics: [fantasy]
  traits: [danger, legs, night, magic, teeth]
  partly: [alive, sharp, human, flying, cold, heavy, black, old]
- id: zombie
  name: Zombie
  art: 🧟
  topics: [fantasy]
  traits: [danger, legs, magic]
  partly: [human, heavy, green, smelly, night, teeth]
- id: troll
  name: Troll
  art: 🧌
  aliases: [Ogre]
  topics: [fantasy, forest]
  traits: [heavy, legs, magic]
  partly: [alive, big, danger, tall, green, smelly, night, teeth]
- id: ghost
  name: Ghost
  art: 👻
  topics: [fantasy]
  traits: [flying, white, night, magic]
  partly: [danger, human, lightweight, cold]
- id: monster
  name: Monster
  art: 👾
  topics: [space, fantasy]
  traits: [danger, magic, teeth]
  partly: [alive, big, loud, heavy, animal, furry, legs, green, night]
- id: angel
  name: Angel
  art: 👼
  topics: [fantasy, winter]
  traits: [beautiful, flying, white, magic]
  partly: [alive, human, bright, legs, sky]
- id: superhero
  name: Superhero
  art: 🦸
  topics: [fantasy]
  traits: [human, flying, power, heavy, legs, magic]
  partly: [alive, defence, fast, sky]
- id: ninja
  name: Ninja
  art: 🥷
  topics: [fantasy]
  traits: [alive, danger, human, heavy, legs, black]
  partly: [fast, night, old]
- id: prince
  name: Prince
  art: 🤴
  topics: [fantasy]
  traits: [alive, human, power, heavy, legs]
  partly: [beautiful, old]
- id: princess
  name: Princess
  art: 👸
  topics: [fantasy]
  traits: [alive, human, beautiful, heavy, legs]
  partly: [power, old]
- id: skull
  name: Skull
  art: 💀
  topics: [fantasy]
  traits: [solid, white, teeth, holes]
  partly: [round, human, hollow, natural]
- id: castle
  name: Castle
  art: 🏰
  aliases: [Palace]
  topics: [fantasy, travel]
  traits: [big, solid, defence, heavy, building, tall, old, stone]
  partly: [beautiful, valuable, power]
- id: fortress
  name: Fortress
  art: art/fortress.svg
  aliases: [Fort]
  topics: [fantasy, egypt]
  traits: [big, solid, defence, heavy, building, tall, old, stone]
  partly: [power, square]
- id: crown
  name: Crown
  art: art/crown.svg
  topics: [fantasy]
  traits: [solid, metal, beautiful, clothing, valuable, power, shiny, yellow]
  partly: [round, hollow, old]
- id: ring
  name: Ring
  art: art/ring.svg
  note: For a finger.
  topics: [fantasy, party]
  traits: [round, solid, metal, beautiful, clothing, lightweight, valuable, shiny, small, holes]
  partly: [yellow]
- id: gem
  name: Gem
  art: art/gem.svg
  aliases: [Diamond, Jewel]
  topics: [fantasy, egypt]
  traits: [solid, beautiful, lightweight, valuable, shiny, small, natural]
  partly: [blue, stone]
- id: gold
  name: Gold
  art: art/gold.svg
  aliases: [Treasure]
  topics: [fantasy, egypt]
  traits: [solid, metal, valuable, shiny, yellow, natural]
  partly: [beautiful, power, heavy]
- id: magic-wand
  name: Magic wand
  art: 🪄
  aliases: [Wand]
  topics: [fantasy]
  traits: [solid, long, lightweight, magic]
  partly: [tool, bright, power, wood, black, handle]
- id: crystal-ball
  name: Crystal ball
  art: 🔮
  topics: [fantasy]
  traits: [round, solid, glass, fragile, shiny, magic]
  partly: [beautiful, bright, indoors]
- id: scroll
  name: Scroll
  art: 📜
  topics: [fantasy, egypt]
  traits: [lightweight, knowledge, old, paper, bendy]
  partly: [long, flat, fragile, yellow, brown, indoors]
- id: hourglass
  name: Hourglass
  art: ⏳
  topics: [fantasy]
  traits: [solid, glass, fragile]
  partly: [hollow, shiny, indoors, old]
- id: cauldron
  name: Cauldron
  art: art/cauldron.svg
  topics: [fantasy, egypt]
  traits: [round, solid, metal, hollow, black, container]
  partly: [warm, heavy, old, magic, handle]
- id: poison
  name: Poison
  art: art/poison.svg
  aliases: [Potion]
  topics: [fantasy, egypt]
  traits: [danger, liquid]
  partly: [weapon, lightweight, glass, green, wet]
- id: cloak
  name: Cloak
  art: art/cloak.svg
  aliases: [Cape]
  topics: [fantasy, egypt]
  traits: [clothing, soft, cloth, bendy]
  partly: [warm, red, black, old, magic]
- id: torch
  name: Torch
  art: art/torch.svg
  note: A burning stick.
  topics: [fantasy, egypt]
  traits: [danger, bright, warm]
  partly: [solid, tool, long, wood, brown, night, old, handle]
- id: oil-lamp
  name: Oil lamp
  art: art/oil-lamp.svg
  topics: [fantasy, egypt]
  traits: [solid, bright, shiny, old]
  partly: [metal, warm, hollow, yellow, night, indoors, magic, handle, container]
- id: sword
  name: Sword
  art: art/sword.svg
  topics: [fantasy]
  traits: [danger, solid, sharp, weapon, metal, long, shiny, old, handle]
  partly: [defence, power, flat]
- id: dagger
  name: Dagger
  art: art/dagger.svg
  topics: [fantasy, egypt]
  traits: [danger, solid, sharp, weapon, metal, handle]
  partly: [long, shiny, old]
- id: spear
  name: Spear
  art: art/spear.svg
  topics: [fantasy, egypt]
  traits: [danger, solid, sharp, weapon, long, wood, old]
  partly: [metal, flying, brown, handle]
- id: mace
  name: Mace
  art: art/mace.svg
  note: The weapon.
  topics: [fantasy, egypt]
  traits: [danger, solid, weapon, metal, old, handle]
  partly: [sharp, long]
- id: bow
  name: Bow
  art: art/bow.svg
  note: The weapon.
  aliases: [Bow and arrow]
  topics: [fantasy, sport, egypt]
  traits: [danger, weapon, wood, string]
  partly: [solid, long, sport, brown, old, handle, bendy]
- id: arrow
  name: Arrow
  art: art/arrow.svg
  topics: [fantasy, sport, egypt]
  traits: [danger, solid, sharp, weapon, long, lightweight, flying, fast]
  partly: [sport, wood, old]
- id: shield
  name: Shield
  art: art/shield.svg
  topics: [fantasy]
  traits: [solid, defence, old]
  partly: [round, weapon, metal, wood, flat, shiny, handle]
- id: armour
  name: Armour
  art: art/armour.svg
  aliases: [Armor]
  topics: [fantasy, egypt]
  traits: [solid, metal, clothing, defence, shiny, old]
  partly: [heavy, hollow]

# Ancient Egypt
- id: pyramid
  name: Pyramid
  art: art/pyramid.svg
  topics: [egypt]
  traits: [big, solid, heavy, building, tall, old, stone]
  partly: [beautiful, power, yellow, brown]
- id: sphinx
  name: Sphinx
  art: art/sphinx.svg
  topics: [egypt]
  traits: [big, solid, heavy, tall, old, stone]
  partly: [power, animal, legs, building, yellow, brown, magic, tail]
- id: obelisk
  name: Obelisk
  art: art/obelisk.svg
  topics: [egypt]
  traits: [big, solid, long, heavy, tall, old, stone]
  partly: [building]
- id: temple
  name: Temple
  art: art/temple.svg
  note: The building.
  topics: [egypt]
  traits: [big, solid, heavy, building, tall, old, stone]
  partly: [beautiful, square]
- id: wall
  name: City wall
  art: art/wall.svg
  topics: [egypt]
  traits: [big, solid, long, defence, heavy, building, tall, stone]
  partly: [old]
- id: pharaoh
  name: Pharaoh
  art: art/pharaoh.svg
  topics: [egypt]
  traits: [alive, human, power, heavy, legs, old]
  partly: [yellow]
- id: queen
  name: Queen
  art: art/queen.svg
  topics: [egypt]
  traits: [alive, human, power, heavy, legs]
  partly: [beautiful, old]
- id: scribe
  name: Scribe
  art: art/scribe.svg
  topics: [egypt]
  traits: [alive, human, knowledge, heavy, legs, old]
- id: soldier
  name: Soldier
  art: art/soldier.svg
  topics: [egypt]
  traits: [alive, human, defence, heavy, legs]
  partly: [danger, power, green, old]
- id: mummy
  name: Mummy
  art: art/mummy.svg
  note: A bandaged corpse.
  topics: [egypt]
  traits: [legs, old]
  partly: [danger, human, heavy, white, magic, cloth]
- id: sarcophagus
  name: Sarcophagus
  art: art/sarcophagus.svg
  topics: [egypt]
  traits: [solid, heavy, hollow, old, container]
  partly: [big, beautiful, valuable, shiny, yellow, indoors, stone]
- id: throne
  name: Throne
  art: art/throne.svg
  topics: [egypt]
  traits: [solid, valuable, power, heavy, indoors]
  partly: [beautiful, wood, legs, shiny, red, yellow, old]
- id: sceptre
  name: Sceptre
  art: art/sceptre.svg
  note: The staff of a ruler.
  aliases: [Scepter]
  topics: [egypt]
  traits: [solid, metal, long, valuable, power, shiny, yellow]
  partly: [beautiful, old, handle]
- id: amulet
  name: Amulet
  art: art/amulet.svg
  note: A protective charm.
  topics: [egypt]
  traits: [solid, lightweight, small, magic]
  partly: [metal, beautiful, clothing, valuable, defence, shiny, yellow, old, stone, string]
- id: necklace
  name: Necklace
  art: art/necklace.svg
  topics: [egypt]
  traits: [beautiful, clothing, lightweight, valuable, shiny]
  partly: [round, solid, metal, small, yellow, string, bendy]
- id: fan
  name: Fan
  art: art/fan.svg
  note: A hand fan of feathers.
  topics: [egypt]
  traits: [lightweight, handle]
  partly: [beautiful, soft, flat, old, bendy]
- id: vase
  name: Vase
  art: art/vase.svg
  topics: [egypt]
  traits: [solid, hollow, fragile, indoors, container]
  partly: [beautiful, valuable, glass, shiny, old]
- id: scarab
  name: Scarab
  art: art/scarab.svg
  topics: [egypt]
  traits: [lightweight, animal, legs, small]
  partly: [alive, solid, shiny, wild, green, blue, black, natural, old]
- id: papyrus
  name: Papyrus plant
  art: art/papyrus.svg
  topics: [egypt]
  traits: [alive, plant, wild, green, natural]
  partly: [long, tall, wet, old, paper, bendy]
- id: reed-boat
  name: Reed boat
  art: art/reed-boat.svg
  topics: [egypt]
  traits: [swimming, vehicle, old]
  partly: [big, long, heavy, yellow, brown, wet]
- id: reed-pen
  name: Reed pen
  art: art/reed-pen.svg
  note: For writing.
  topics: [egypt]
  traits: [solid, tool, long, lightweight, old]
  partly: [sharp, knowledge, wood, hollow, brown]
- id: stone-tablet
  name: Stone tablet
  art: art/stone-tablet.svg
  topics: [egypt]
  traits: [solid, flat, square, old, stone]
  partly: [knowledge, heavy]
- id: chariot
  name: Chariot
  art: art/chariot.svg
  topics: [egypt]
  traits: [solid, wheels, heavy, vehicle, old]
  partly: [big, weapon, fast, wood, brown]
