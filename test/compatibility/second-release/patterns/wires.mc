[M2] (Life Preview)
#R WireWorld
1 0 0 2 1
1 0 0 3 3
2 0 0 1 2
3 0 0 3 0
1 0 3 0 0
2 0 5 0 0
3 6 0 0 0
4 0 4 0 7
