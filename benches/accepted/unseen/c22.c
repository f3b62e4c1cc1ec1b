a[128][128],v[128][128],T[11000],n,k,x,y,t,d,l=1;char c;
main(){for(scanf("%d%d",&n,&k);k--;a[x][y]=1)scanf("%d%d",&x,&y);
for(scanf("%d",&k);k--;T[x]=c-68?3:1)scanf("%d %c",&x,&c);
for(x=y=1;x&&y&&x<=n&&y<=n&&(!v[x][y]||t+1-v[x][y]>l);d%2?x+=2-d:(y+=1-d))l+=a[x][y],a[x][y]=0,d=(d+T[t])%4,v[x][y]=++t;
printf("%d",t);}
