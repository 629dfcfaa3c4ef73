#include <stdio.h>
int a[1002][1002],m,n;
int main(){
    int i,j,day=1,ch=1;
    scanf("%d %d",&m,&n);
    for(i=1;i<=n;i++)for(j=1;j<=m;j++)scanf("%d",&a[i][j]);
    while(ch){
        ch=0;
        for(i=1;i<=n;i++)for(j=1;j<=m;j++){
            if(a[i][j]!=0)continue;
            if(a[i-1][j]==day||a[i+1][j]==day||a[i][j-1]==day||a[i][j+1]==day){
                a[i][j]=day+1;ch=1;
            }
        }
        if(ch)day++;
    }
    for(i=1;i<n;i++)for(j=1;j<m;j++)
        if(a[i][j]==0){printf("-1");return 0;}
    printf("%d",day-1);
    return 0;
}
