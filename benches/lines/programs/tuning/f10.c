#include <stdio.h>
int n,k,l,a,b,d,i,t,len=1,x=1,y=1;
char ap[102][102],v[102][102],c[102];
int s[102];
int main(){
    scanf("%d%d",&n,&k);
    for(;k--;){
        scanf("%d%d",&a,&b);
        ap[a][b]=1;
    }
    scanf("%d",&l);
    for(i=0;i<l;i++)scanf("%d %c",s+i,c+i);
    i=0;
    v[1][1]=1;
    for(t=1;;t++){
        x+=(d==1)-(d==3);
        y+=(d==0)-(d==2);
        if(!x||!y||x>n||y>n)break;
        if(v[x][y]&&v[x][y]>t-len)break;
        v[x][y]=t+1;
        len+=ap[x][y];
        ap[x][y]=0;
        if(s[i]==t)d=(d+(c[i++]=='L'?3:1))&3;
    }
    printf("%d",t);
    return 0;
}
