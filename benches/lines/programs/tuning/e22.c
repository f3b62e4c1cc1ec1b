#include <stdio.h>

int a[110][110];
int apple[110][110];
int turn[10110];

int main()
{
    int n,k,l,i,j,p,q;
    int x=1,y=1,d=0,len=1,t=0;
    char s[5];
    scanf("%d",&n);
    scanf("%d",&k);
    for(i=0;i<k;i++){
        scanf("%d %d",&p,&q);
        apple[p][q]=1;
    }
    scanf("%d",&l);
    for(i=0;i<k;i++){
        scanf("%d %s",&p,s);
        if(s[0]=='D') turn[p]=1;
        else turn[p]=3;
    }
    a[1][1]=1; //남은 수명
    while(1){
        t++;
        if(d==0) y++;
        if(d==1) x++;
        if(d==2) y--;
        if(d==3) x--;
        if(x<=0||y<=0||x>=n||y>=n) break;
        if(a[x][y]>0) break;
        if(apple[x][y]==1){
            apple[x][y]=0;
            len++;
        }
        else{
            for(i=1;i<=n;i++){
                for(j=1;j<=n;j++){
                    if(a[i][j]>0) a[i][j]--;
                }
            }
        }
        a[x][y]=len;
        d=(d+turn[t])%4;
    }
    printf("%d",t);
    return 0;
}
