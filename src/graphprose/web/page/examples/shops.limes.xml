<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LIMES SYSTEM "limes.dtd">
<LIMES>
  <SOURCE>
    <ID>shops</ID>
    <ENDPOINT>shops.csv</ENDPOINT>
    <VAR>?x</VAR>
    <PAGESIZE>-1</PAGESIZE>
    <RESTRICTION></RESTRICTION>
    <PROPERTY>name AS lowercase</PROPERTY>
    <PROPERTY>phone</PROPERTY>
    <PROPERTY>location</PROPERTY>
    <TYPE>CSV</TYPE>
  </SOURCE>
  <TARGET>
    <ID>places</ID>
    <ENDPOINT>places.csv</ENDPOINT>
    <VAR>?y</VAR>
    <PAGESIZE>-1</PAGESIZE>
    <RESTRICTION></RESTRICTION>
    <PROPERTY>label AS lowercase</PROPERTY>
    <PROPERTY>phone</PROPERTY>
    <PROPERTY>location</PROPERTY>
    <TYPE>CSV</TYPE>
  </TARGET>
  <METRIC>AND(jaroWinkler(x.name,y.label)|0.9,OR(exactmatch(x.phone,y.phone)|1,geo_orthodromic(x.location,y.location)|0.5)|0.5)</METRIC>
  <ACCEPTANCE>
    <THRESHOLD>0.8</THRESHOLD>
    <FILE>accepted.nt</FILE>
    <RELATION>owl:sameAs</RELATION>
  </ACCEPTANCE>
  <REVIEW>
    <THRESHOLD>0.5</THRESHOLD>
    <FILE>review.nt</FILE>
    <RELATION>skos:closeMatch</RELATION>
  </REVIEW>
</LIMES>
