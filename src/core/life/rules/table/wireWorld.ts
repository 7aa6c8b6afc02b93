import { STATE_NAMES } from '../../../messages/topics/rules';

/** Brian Silverman's WireWorld as a rule file. */
export const wireWorldFile = (): string => `@RULE WireWorld

@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
${[...'abcdefgh'].map((name) => `var ${name}={0,1,2,3}`).join('\n')}
${[...'stuvwxy'].map((name) => `var ${name}={0,2,3}`).join('\n')}
# A head becomes a tail, and a tail wire.
1,a,b,c,d,e,f,g,h,2
2,a,b,c,d,e,f,g,h,3
# Wire beside exactly one or two heads becomes a head.
3,1,s,t,u,v,w,x,y,1
3,1,1,s,t,u,v,w,x,1

@COLORS
1 40 130 255
2 235 70 50
3 225 165 20

@NAMES
0 ${STATE_NAMES.empty()}
1 ${STATE_NAMES.electronHead()}
2 ${STATE_NAMES.electronTail()}
3 ${STATE_NAMES.wire()}
`;
