[n,k,...a]=`${require('fs').readFileSync(0)}`.trim().split(/\s+/)
A={};T={}
for(;k--;)A[a.splice(0,2)]=1
for(l=a.shift();l--;)T[a.shift()]=a.shift()
s=['1,1'];x=y=v=1;u=t=0
for(;t++,x+=u,y+=v,p=x+','+y,x&&y&&x<=n&&y<=n&&!s.includes(p);){s.push(p);A[p]?A[p]=0:s.shift();if(T[t])[u,v]=T[t]=='D'?[v,-u]:[-v,u]}
console.log(t)
