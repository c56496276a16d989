<?xml version="1.0"?>
<!--
  Turns a portrait's mood, NAME@MOOD.svg, into a plain SVG. scripts/assets runs it with xsltproc.

  XInclude has already pasted the usual portrait into the mood. That portrait is copied out. Where the mood has an
  element with the same id, its attributes are added, and its children, if it has any, replace the usual ones.
-->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform" xmlns:svg="http://www.w3.org/2000/svg">
  <xsl:variable name="changes" select="/svg:svg/*[@id]"/>

  <xsl:template match="/">
    <xsl:for-each select="$changes[not(@id = /svg:svg/svg:svg//@id)]">
      <xsl:message terminate="yes">The portrait has no part with id="<xsl:value-of select="@id"/>".</xsl:message>
    </xsl:for-each>
    <xsl:apply-templates select="svg:svg/svg:svg"/>
  </xsl:template>

  <xsl:template match="*">
    <xsl:variable name="change" select="$changes[@id = current()/@id]"/>
    <xsl:copy>
      <xsl:copy-of select="@*"/>
      <xsl:copy-of select="$change/@* | $change/*"/>
      <xsl:if test="not($change/*)"><xsl:apply-templates/></xsl:if>
    </xsl:copy>
  </xsl:template>
</xsl:stylesheet>
