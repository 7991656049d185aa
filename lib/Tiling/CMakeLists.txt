gfxspec_add_layer(Tiling USES Target Kernel LDS SOURCES
  Convolution.cpp Cooperative.cpp Matmul.cpp MatmulCandidates.cpp
  MatmulSchedule.cpp Policy.cpp Ranking.cpp SIMT.cpp)
