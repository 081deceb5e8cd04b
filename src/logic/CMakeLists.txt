target_sources(pencilmark PRIVATE
  catalog.cpp describe.cpp describe_chain.cpp effort.cpp exclusion.cpp grade.cpp grave.cpp locks.cpp logic.cpp
  loops.cpp path.cpp position.cpp singles.cpp subsets.cpp wings.cpp words.cpp
  chains/alternating.cpp chains/consequences.cpp chains/forcing.cpp chains/graph.cpp chains/prover.cpp)
