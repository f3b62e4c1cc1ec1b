n,k,a,b,t,d,s=1,x=1,y=1,A[102][102],V[102][102];char c,T[10200];
main(){
for(scanf("%d%d",&n,&k);k--;A[a][b]=1)scanf("%d%d",&a,&b);
for(scanf("%d",&k);k--;T[a]=c=='D'?1:3)scanf("%d %c",&a,&c);
for(V[1][1]=1;;d=(d+T[t])%4){
t++;d%2?(x+=2-d):(y+=1-d);
if(!x||!y||x>n||y>n||V[x][y]&&t+1-V[x][y]<=s)break;
V[x][y]=t+1;s+=A[x][y];A[x][y]=0;
}
printf("%d",t);
}
