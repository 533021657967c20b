<?xml version="1.0" encoding="UTF-8"?>
<Silk>
  <Interlinks>
    <Interlink id="films">
      <SourceDataset dataSource="archive" var="a"><RestrictTo>?a a schema:Movie</RestrictTo></SourceDataset>
      <TargetDataset dataSource="catalogue" var="b"><RestrictTo>?b a ex:Film</RestrictTo></TargetDataset>
      <LinkageRule linkType="owl:sameAs">
        <Aggregate type="average">
          <Compare metric="jaroWinkler" threshold="0.1" weight="3">
            <TransformInput function="lowerCase"><Input path="?a/schema:name[@lang = 'en']"/></TransformInput>
            <TransformInput function="lowerCase"><Input path="?b/ex:title"/></TransformInput>
          </Compare>
          <Compare metric="date" threshold="30">
            <Input path="?a/schema:datePublished"/>
            <Input path="?b/ex:releaseDate"/>
          </Compare>
        </Aggregate>
        <Filter limit="1"/>
      </LinkageRule>
    </Interlink>
  </Interlinks>
</Silk>
