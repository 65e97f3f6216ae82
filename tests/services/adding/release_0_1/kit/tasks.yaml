# Task cards, row by row: R red, B blue, G green, X black, . nobody's.
- id: "1"
  A: ["BGBRB", "G..GR", "RG.B.", "..GBB", ".RGG."]
  B: ["GRBBR", "G.XRB", "BGXGX", "BGGGR", "RBRBG"]
- id: "2"
  A: ["G.G.B", "B.RGG", "BR.GR", "B.GG.", "R..BB"]
  B: ["RRGBB", "XGBGR", "GRBRR", "XGB.G", "GGBXB"]
- id: "3"
  A: ["..GBG", "R.BRB", "B...G", "RG.GG", "B.BRG"]
  B: ["XXRG.", "GRGBG", "BGRGG", "GXRRB", "BBBRB"]
- id: "4"
  A: ["RR.G.", "BG.GG", "GBRR.", "B.B.B", "BG.G."]
  B: ["B.GGG", "RGBXX", "BGGBB", "BBRGG", "RRRRX"]
- id: "5"
  A: [".BGBR", ".B.B.", "..GGG", "GBRRG", "..RGB"]
  B: ["GBGBR", "GXRGR", "XRGXB", "BRGBB", "GRGB."]
- id: "6"
  A: ["GRRB.", "GGB..", "GRBB.", ".BG.G", "GB..R"]
  B: ["BRGGG", ".RGRX", "GBBRB", "XGBGB", "RBXGR"]
- id: "7"
  A: ["GGB..", ".GGRB", "..G.B", "GRBB.", "RGRB."]
  B: ["GXBRG", "BBGGR", "RRBBR", "G.GBX", "XGBGR"]
- id: "8"
  A: ["R..R.", ".BG.G", "GGRBB", "BG.BR", ".BG.G"]
  B: ["GGX.B", "BBRBB", "RXGGR", "RRXGG", "GGBRB"]
- id: "9"
  A: ["GB..R", ".BG.R", "BG.RG", "..BGG", ".BBGR"]
  B: ["XGRRR", "GGXGG", "BBBBG", "RBGRR", ".BXBG"]
- id: "10"
  A: ["BB.GB", "GG...", "..BGB", "RR.RR", "GGB.G"]
  B: ["RBBGB", "BGRXG", "G.GRG", "GBBRX", "BRGXR"]
- id: "11"
  A: ["..B.G", "RRGGG", "RBB..", "GB...", "GRGBB"]
  B: ["RGBRG", "BBGRB", "XGRG.", "GRBXR", "BXGBG"]
- id: "12"
  A: ["BGRGG", "B.RB.", ".BG.R", "GGR.B", "B...G"]
  B: ["BBRXX", "RRBBB", "GBR.G", "RGRBG", "XGGGG"]
