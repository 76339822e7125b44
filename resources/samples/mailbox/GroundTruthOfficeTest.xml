<results>
<text file="OfficeTest/a1.xml">
 <author id="legal"/>
</text>
<text file="OfficeTest/a2.xml">
 <author id="accounts"/>
</text>
<text file="OfficeTest/a3.xml">
 <author id="dispatch"/>
</text>
<text file="OfficeTest/a4.xml">
 <author id="dispatch"/>
</text>
<text file="OfficeTest/a5.xml">
 <author id="accounts"/>
</text>
<text file="OfficeTest/a6.xml">
 <author id="engineer"/>
</text>
<text file="OfficeTest/a7.xml">
 <author id="intern"/>
</text>
<text file="OfficeTest/a8.xml">
 <author id="accounts"/>
</text>
<text file="OfficeTest/a9.xml">
 <author id="dispatch"/>
</text>
<text file="OfficeTest/a10.xml">
 <author id="accounts"/>
</text>
<text file="OfficeTest/a11.xml">
 <author id="sales"/>
</text>
<text file="OfficeTest/a12.xml">
 <author id="dispatch"/>
</text>
<text file="OfficeTest/a13.xml">
 <author id="sales"/>
</text>
<text file="OfficeTest/a14.xml">
 <author id="engineer"/>
</text>
<text file="OfficeTest/a15.xml">
 <author id="intern"/>
</text>
<text file="OfficeTest/a16.xml">
 <author id="dispatch"/>
</text>
<text file="OfficeTest/a17.xml">
 <author id="dispatch"/>
</text>
<text file="OfficeTest/a18.xml">
 <author id="engineer"/>
</text>
<text file="OfficeTest/a19.xml">
 <author id="accounts"/>
</text>
<text file="OfficeTest/a20.xml">
 <author id="sales"/>
</text>
<text file="OfficeTest/a21.xml">
 <author id="sales"/>
</text>
<text file="OfficeTest/a22.xml">
 <author id="dispatch"/>
</text>
<text file="OfficeTest/a23.xml">
 <author id="dispatch"/>
</text>
<text file="OfficeTest/a24.xml">
 <author id="legal"/>
</text>
<text file="OfficeTest/a25.xml">
 <author id="legal"/>
</text>
<text file="OfficeTest/a26.xml">
 <author id="accounts"/>
</text>
<text file="OfficeTest/a27.xml">
 <author id="intern"/>
</text>
<text file="OfficeTest/a28.xml">
 <author id="accounts"/>
</text>
<text file="OfficeTest/a29.xml">
 <author id="dispatch"/>
</text>
<text file="OfficeTest/a30.xml">
 <author id="legal"/>
</text>
<text file="OfficeTest/a31.xml">
 <author id="engineer"/>
</text>
<text file="OfficeTest/a32.xml">
 <author id="legal"/>
</text>
<text file="OfficeTest/a33.xml">
 <author id="intern"/>
</text>
<text file="OfficeTest/a34.xml">
 <author id="engineer"/>
</text>
<text file="OfficeTest/a35.xml">
 <author id="intern"/>
</text>
<text file="OfficeTest/a36.xml">
 <author id="sales"/>
</text>
<text file="OfficeTest/a37.xml">
 <author id="dispatch"/>
</text>
<text file="OfficeTest/a38.xml">
 <author id="engineer"/>
</text>
<text file="OfficeTest/a39.xml">
 <author id="legal"/>
</text>
<text file="OfficeTest/a40.xml">
 <author id="intern"/>
</text>
<text file="OfficeTest/a41.xml">
 <author id="dispatch"/>
</text>
<text file="OfficeTest/a42.xml">
 <author id="sales"/>
</text>
<text file="OfficeTest/a43.xml">
 <author id="legal"/>
</text>
<text file="OfficeTest/a44.xml">
 <author id="engineer"/>
</text>
<text file="OfficeTest/a45.xml">
 <author id="legal"/>
</text>
<text file="OfficeTest/a46.xml">
 <author id="legal"/>
</text>
<text file="OfficeTest/a47.xml">
 <author id="engineer"/>
</text>
<text file="OfficeTest/a48.xml">
 <author id="legal"/>
</text>
<text file="OfficeTest/a49.xml">
 <author id="accounts"/>
</text>
<text file="OfficeTest/a50.xml">
 <author id="dispatch"/>
</text>
</results>
