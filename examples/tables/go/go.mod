module describe

go 1.19

require gfxspec v0.0.0

replace gfxspec => ../../../tables/go
