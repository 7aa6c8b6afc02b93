[M2] (Life Preview)
#R B3/S23
#G 12
#N Glider
#O Richard K. Guy
#C The smallest spaceship.
$$$$$$......*$.......*$
.....***$
4 0 1 0 2
5 0 0 3 0
