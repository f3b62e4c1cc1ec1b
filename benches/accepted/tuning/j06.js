;[n,k,...a]=(require('fs').readFileSync(0)+'').trim().split`\n`
A=new Set(a.splice(0,k).map(e=>e.trim()))
T=Object.fromEntries(a.slice(1).map(e=>e.trim().split` `))
s=['1 1'];x=y=v=1;u=0
for(t=1;;t++){
  h=(x+=u)+' '+(y+=v)
  if(!x||!y||x>n||y>n||s.includes(h)){console.log(t);return}
  s.push(h)
  A.delete(h)||s.shift()
  if(T[t])[u,v]=T[t]=='D'?[v,-u]:[-v,u]
}
