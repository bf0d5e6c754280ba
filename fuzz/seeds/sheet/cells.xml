<w><si><t>venta</t></si><si><r><t>ti</t></r><r><t>po_x000D_</t></r></si>
<numFmts><numFmt numFmtId="164" formatCode="[$-440A]000\-0&quot;x&quot;"/></numFmts><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="9"/><xf numFmtId="164"/></cellXfs>
<sheetData><row r="2"><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="str"><v>codigo</v></c><c t="str"><v>cantidad</v></c><c t="str"><v>fecha</v></c><c t="inlineStr"><is><t>descuento</t></is></c></row>
<row><c><v>7</v></c><c><v>1</v></c><c s="3"><v>74</v></c><c><f>1</f><v>5.6499999999999995</v></c><c s="1"><v>46381.5</v></c><c s="2"><v>7E-2</v></c></row>
<row hidden="0"><c r="C4" t="e"><v>#N/A</v></c><c t="b"><v>1</v></c></row></sheetData><mergeCells><mergeCell ref="A3:A4"/></mergeCells></w>
