<?xml version="1.0"?>
<!--
  Turns a figure into a plain SVG sprite sheet. gfx/render.sh runs it with xsltproc, and docs/art.md describes the
  notation that figures and rigs use.

  XInclude has already pasted the rig, and any base figure, into the figure, so there is one document, in which the
  last definition of a part or a value wins. For each of the 20 frames, the values and that frame's pose are merged
  into a scope: one element with a child for each value. The part called "frame" is then copied out. Each <use> is
  replaced by the part that it names, and each {expression} is evaluated as XPath on the scope.
-->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
    xmlns="http://www.w3.org/2000/svg" xmlns:svg="http://www.w3.org/2000/svg" xmlns:rig="urn:sdl2tbs:rig"
    xmlns:dyn="http://exslt.org/dynamic" xmlns:exsl="http://exslt.org/common" xmlns:func="http://exslt.org/functions"
    xmlns:math="http://exslt.org/math" xmlns:str="http://exslt.org/strings"
    extension-element-prefixes="func" exclude-result-prefixes="svg rig dyn exsl math str">
  <xsl:output indent="yes"/>
  <xsl:strip-space elements="*"/>

  <xsl:variable name="source" select="/"/>
  <xsl:variable name="parts" select="//svg:svg/*[@id]"/>
  <xsl:variable name="rows" select="str:tokenize('idle walk cast hurt death')"/>
  <xsl:variable name="columns" select="str:tokenize('0 1 2 3')"/>
  <xsl:variable name="keywords" select="str:tokenize('and or not div mod')"/>

  <!-- The sheet -->

  <xsl:template match="/">
    <xsl:variable name="values" select="rig:scope(/.., //rig:values/@*, false())"/>
    <xsl:variable name="size" select="$values/frame-size"/>
    <xsl:for-each select="//rig:pose">
      <xsl:if test="not(substring-before(@frame, '-') = $rows and substring-after(@frame, '-') = $columns)">
        <xsl:message terminate="yes">No frame is called "<xsl:value-of select="@frame"/>".</xsl:message>
      </xsl:if>
    </xsl:for-each>
    <svg width="{$size * count($columns)}" height="{$size * count($rows)}">
      <xsl:apply-templates select="/svg:svg/svg:title | //svg:svg/svg:defs">
        <xsl:with-param name="scope" select="$values"/>
      </xsl:apply-templates>
      <xsl:for-each select="$rows">
        <xsl:variable name="row" select="."/>
        <xsl:variable name="top" select="(position() - 1) * $size"/>
        <xsl:for-each select="$columns">
          <xsl:variable name="frame" select="concat($row, '-', .)"/>
          <xsl:variable name="place"><place row="{$row}" column="{.}" frame="{$frame}"/></xsl:variable>
          <xsl:variable name="unposed" select="rig:scope($values, exsl:node-set($place)/*/@*, false())"/>
          <g id="{$frame}" transform="translate({. * $size} {$top})">
            <xsl:apply-templates select="rig:part('frame')">
              <xsl:with-param name="scope" select="rig:scope($unposed, $source//rig:pose[@frame = $frame]/@*, true())"/>
              <xsl:with-param name="id" select="$frame"/>
            </xsl:apply-templates>
          </g>
        </xsl:for-each>
      </xsl:for-each>
    </svg>
  </xsl:template>

  <!-- Elements. $id names the chain of <use> elements that led here, which keeps generated ids unique. -->

  <xsl:template match="*">
    <xsl:param name="scope"/>
    <xsl:param name="id"/>
    <xsl:if test="not(@rig:if) or rig:evaluate(@rig:if, $scope)">
      <xsl:apply-templates select="." mode="draw">
        <xsl:with-param name="scope" select="$scope"/>
        <xsl:with-param name="id" select="$id"/>
      </xsl:apply-templates>
    </xsl:if>
  </xsl:template>

  <xsl:template match="*" mode="draw">
    <xsl:param name="scope"/>
    <xsl:param name="id"/>
    <xsl:element name="{local-name()}">
      <xsl:apply-templates select="@* | node()">
        <xsl:with-param name="scope" select="$scope"/>
        <xsl:with-param name="id" select="$id"/>
      </xsl:apply-templates>
    </xsl:element>
  </xsl:template>

  <xsl:template match="svg:use" mode="draw">
    <xsl:param name="scope"/>
    <xsl:param name="id"/>
    <xsl:variable name="x" select="rig:attribute(@x, '0', $scope)"/>
    <xsl:variable name="y" select="rig:attribute(@y, '0', $scope)"/>
    <g transform="{rig:expand(@transform, $scope)} translate({$x} {$y})">
      <xsl:apply-templates select="@*[not(contains(' href x y transform ', concat(' ', name(), ' ')))]">
        <xsl:with-param name="scope" select="$scope"/>
      </xsl:apply-templates>
      <xsl:apply-templates select="rig:part(substring(rig:expand(@href, $scope), 2))">
        <xsl:with-param name="scope" select="rig:scope($scope, @rig:*[local-name() != 'if'], true())"/>
        <xsl:with-param name="id" select="concat($id, '-', count(preceding::svg:use))"/>
      </xsl:apply-templates>
    </g>
  </xsl:template>

  <!-- A clip path may not hold groups, so there a part stands for the outline of its first shaded shape. -->
  <xsl:template match="svg:clipPath/svg:use" mode="draw">
    <xsl:param name="scope"/>
    <xsl:variable name="shape" select="rig:part(substring(@href, 2))/descendant-or-self::rig:shaded[1]"/>
    <path d="{rig:expand($shape/@d, rig:scope($scope, @rig:*, true()))}"/>
  </xsl:template>

  <!-- Three copies of one outline, each further left, leave a lit rim and a band of shadow on the right.
       scale(-1) on both sides of a translation reverses it, so that the offsets are written as positive numbers. -->
  <xsl:template match="rig:shaded" mode="draw">
    <xsl:param name="scope"/>
    <xsl:param name="id"/>
    <xsl:variable name="clip" select="concat($id, '-shape', count(preceding::rig:shaded | ancestor::rig:shaded))"/>
    <xsl:variable name="d" select="rig:expand(@d, $scope)"/>
    <g>
      <xsl:apply-templates select="@transform | @opacity">
        <xsl:with-param name="scope" select="$scope"/>
      </xsl:apply-templates>
      <clipPath id="{$clip}"><path d="{$d}"/></clipPath>
      <g clip-path="url(#{$clip})">
        <g stroke="none">
          <path d="{$d}" fill="{rig:paint(rig:attribute(@light, '{light}', $scope), $scope)}"/>
          <path d="{$d}" fill="{rig:paint(rig:attribute(@shade, '{shade}', $scope), $scope)}"
                transform="scale(-1) translate({rig:attribute(@rim, '4.5', $scope)}) scale(-1)"/>
          <path d="{$d}" fill="{rig:paint(rig:attribute(@fill, '{colour}', $scope), $scope)}"
                transform="scale(-1) translate({rig:attribute(@shadow, '13 7', $scope)}) scale(-1)"/>
        </g>
        <xsl:apply-templates>
          <xsl:with-param name="scope" select="$scope"/>
          <xsl:with-param name="id" select="$id"/>
        </xsl:apply-templates>
      </g>
      <path d="{$d}">
        <xsl:apply-templates select="@stroke | @stroke-width">
          <xsl:with-param name="scope" select="$scope"/>
        </xsl:apply-templates>
      </path>
    </g>
  </xsl:template>

  <!-- Attributes -->

  <xsl:template match="@*">
    <xsl:param name="scope"/>
    <xsl:attribute name="{name()}"><xsl:value-of select="rig:expand(., $scope)"/></xsl:attribute>
  </xsl:template>

  <xsl:template match="@fill | @stroke">
    <xsl:param name="scope"/>
    <xsl:attribute name="{name()}"><xsl:value-of select="rig:paint(rig:expand(., $scope), $scope)"/></xsl:attribute>
  </xsl:template>

  <xsl:template match="@rig:* | svg:svg/*/@id"/>

  <!-- Parts and values -->

  <func:function name="rig:part">
    <xsl:param name="name"/>
    <xsl:if test="not($parts[@id = $name])">
      <xsl:message terminate="yes">The figure needs a part with id="<xsl:value-of select="$name"/>".</xsl:message>
    </xsl:if>
    <func:result select="$parts[@id = $name][last()]"/>
  </func:function>

  <!-- $outer, with a value added or replaced for each of $attributes. With $expand, they are worked out first. -->
  <func:function name="rig:scope">
    <xsl:param name="outer"/>
    <xsl:param name="attributes"/>
    <xsl:param name="expand"/>
    <xsl:variable name="all">
      <xsl:copy-of select="$outer[$attributes]/*"/>
      <xsl:for-each select="$attributes">
        <xsl:element name="{local-name()}" namespace="">
          <xsl:choose>
            <xsl:when test="$expand"><xsl:value-of select="rig:expand(., $outer)"/></xsl:when>
            <xsl:otherwise><xsl:value-of select="."/></xsl:otherwise>
          </xsl:choose>
        </xsl:element>
      </xsl:for-each>
    </xsl:variable>
    <xsl:variable name="scope">
      <scope>
        <xsl:for-each select="exsl:node-set($all)/*">
          <xsl:copy-of select="self::*[not(following-sibling::*[name() = name(current())])]"/>
        </xsl:for-each>
      </scope>
    </xsl:variable>
    <func:result select="exsl:node-set($scope)/*[$attributes] | $outer[not($attributes)]"/>
  </func:function>

  <func:function name="rig:attribute">
    <xsl:param name="attribute"/>
    <xsl:param name="default"/>
    <xsl:param name="scope"/>
    <xsl:choose>
      <xsl:when test="$attribute"><func:result select="rig:expand($attribute, $scope)"/></xsl:when>
      <xsl:otherwise><func:result select="rig:expand($default, $scope)"/></xsl:otherwise>
    </xsl:choose>
  </func:function>

  <!-- Replaces each [index: first | second | ...], and then each {expression}. -->
  <func:function name="rig:expand">
    <xsl:param name="text"/>
    <xsl:param name="scope"/>
    <xsl:choose>
      <xsl:when test="contains($text, '[')">
        <xsl:variable name="choice" select="substring-before(substring-after($text, '['), ']')"/>
        <xsl:variable name="options" select="str:tokenize(substring-after($choice, ':'), '|')"/>
        <xsl:variable name="index" select="rig:evaluate(substring-before($choice, ':'), $scope) mod count($options)"/>
        <xsl:variable name="chosen" select="normalize-space($options[$index + 1])"/>
        <func:result
            select="rig:expand(concat(substring-before($text, '['), $chosen, substring-after($text, ']')), $scope)"/>
      </xsl:when>
      <xsl:when test="contains($text, '{')">
        <xsl:variable name="value" select="rig:evaluate(substring-before(substring-after($text, '{'), '}'), $scope)"/>
        <func:result
            select="rig:expand(concat(substring-before($text, '{'), $value, substring-after($text, '}')), $scope)"/>
      </xsl:when>
      <xsl:otherwise><func:result select="string($text)"/></xsl:otherwise>
    </xsl:choose>
  </func:function>

  <!-- XPath takes a misspelt name for an empty list, and the renderer skips what it cannot parse, so check here. -->
  <func:function name="rig:evaluate">
    <xsl:param name="expression"/>
    <xsl:param name="scope"/>
    <xsl:for-each select="str:tokenize($expression, ' ()+*=!&lt;&gt;')[not(. = $keywords)]">
      <xsl:if test="contains('abcdefghijklmnopqrstuvwxyz', substring(., 1, 1)) and not($scope/*[name() = current()])">
        <xsl:message terminate="yes">The figure needs a value called "<xsl:value-of select="."/>".</xsl:message>
      </xsl:if>
    </xsl:for-each>
    <xsl:for-each select="$scope">
      <xsl:variable name="result" select="dyn:evaluate($expression)"/>
      <xsl:if test="string($result) = '' or string($result) = 'NaN'">
        <xsl:message terminate="yes">Cannot work out "<xsl:value-of select="$expression"/>".</xsl:message>
      </xsl:if>
      <func:result select="$result"/>
    </xsl:for-each>
  </func:function>

  <!-- Colours -->

  <!-- With a tint, every colour but the ink becomes a mix of the tint and white, according to its brightness. -->
  <func:function name="rig:paint">
    <xsl:param name="colour"/>
    <xsl:param name="scope"/>
    <xsl:choose>
      <xsl:when test="$scope/tint != 'none' and starts-with($colour, '#') and $colour != $scope/ink">
        <xsl:variable name="brightness"
            select="0.3 * rig:channel($colour, 0) + 0.59 * rig:channel($colour, 1) + 0.11 * rig:channel($colour, 2)"/>
        <xsl:variable name="white" select="math:power($brightness div 255, 0.6)"/>
        <xsl:variable name="channels">
          <xsl:for-each select="str:tokenize('0 1 2')">
            <xsl:if test="position() > 1">,</xsl:if>
            <xsl:value-of select="round(255 * $white + rig:channel($scope/tint, .) * (1 - $white))"/>
          </xsl:for-each>
        </xsl:variable>
        <func:result select="concat('rgb(', $channels, ')')"/>
      </xsl:when>
      <xsl:otherwise><func:result select="$colour"/></xsl:otherwise>
    </xsl:choose>
  </func:function>

  <!-- Red (0), green (1) or blue (2) of #rgb or #rrggbb, from 0 to 255. -->
  <func:function name="rig:channel">
    <xsl:param name="colour"/>
    <xsl:param name="index"/>
    <xsl:variable name="width" select="(string-length($colour) - 1) div 3"/>
    <xsl:variable name="digits"
        select="translate(substring($colour, 2 + $index * $width, $width), 'ABCDEF', 'abcdef')"/>
    <func:result select="16 * string-length(substring-before('0123456789abcdef', substring($digits, 1, 1)))
                         + string-length(substring-before('0123456789abcdef', substring($digits, $width)))"/>
  </func:function>
</xsl:stylesheet>
