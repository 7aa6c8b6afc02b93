[M2] (Life Preview)
#R LifeHistory
1 0 0 1 2
1 0 0 3 0
2 0 0 1 2
3 0 0 3 0
1 4 5 0 0
1 6 0 0 0
2 5 6 0 0
3 7 0 0 0
4 0 4 0 8
