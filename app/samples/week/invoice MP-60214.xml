<?xml version="1.0" encoding="UTF-8"?>
<Invoice xmlns="urn:oasis:names:specification:ubl:schema:xsd:Invoice-2"
  xmlns:cac="urn:oasis:names:specification:ubl:schema:xsd:CommonAggregateComponents-2"
  xmlns:cbc="urn:oasis:names:specification:ubl:schema:xsd:CommonBasicComponents-2">
  <cbc:ID>MP-60214</cbc:ID>
  <cbc:IssueDate>2026-12-09</cbc:IssueDate>
  <cbc:DueDate>2027-01-09</cbc:DueDate>
  <cbc:InvoiceTypeCode>380</cbc:InvoiceTypeCode>
  <cbc:DocumentCurrencyCode>GBP</cbc:DocumentCurrencyCode>
  <cac:OrderReference>
    <cbc:ID>AF-7404</cbc:ID>
  </cac:OrderReference>
  <cac:AccountingSupplierParty>
    <cac:Party>
      <cac:PartyName>
        <cbc:Name>Marrowby Packaging Ltd</cbc:Name>
      </cac:PartyName>
    </cac:Party>
  </cac:AccountingSupplierParty>
  <cac:AccountingCustomerParty>
    <cac:Party>
      <cac:PartyName>
        <cbc:Name>Alderfen Irrigation Ltd</cbc:Name>
      </cac:PartyName>
    </cac:Party>
  </cac:AccountingCustomerParty>
  <cac:PaymentMeans>
    <cbc:PaymentMeansCode>30</cbc:PaymentMeansCode>
    <cac:PayeeFinancialAccount>
      <cbc:ID>GB47ZZZZ00004460214004</cbc:ID>
    </cac:PayeeFinancialAccount>
  </cac:PaymentMeans>
  <cac:TaxTotal>
    <cbc:TaxAmount currencyID="GBP">135.16</cbc:TaxAmount>
  </cac:TaxTotal>
  <cac:LegalMonetaryTotal>
    <cbc:LineExtensionAmount currencyID="GBP">675.80</cbc:LineExtensionAmount>
    <cbc:TaxExclusiveAmount currencyID="GBP">675.80</cbc:TaxExclusiveAmount>
    <cbc:TaxInclusiveAmount currencyID="GBP">810.96</cbc:TaxInclusiveAmount>
    <cbc:PayableAmount currencyID="GBP">810.96</cbc:PayableAmount>
  </cac:LegalMonetaryTotal>
  <cac:InvoiceLine>
    <cbc:ID>1</cbc:ID>
    <cbc:InvoicedQuantity unitCode="H87">500</cbc:InvoicedQuantity>
    <cbc:LineExtensionAmount currencyID="GBP">575.00</cbc:LineExtensionAmount>
    <cac:Item>
      <cbc:Name>Carton 600 mm</cbc:Name>
      <cac:SellersItemIdentification>
        <cbc:ID>CT-600</cbc:ID>
      </cac:SellersItemIdentification>
    </cac:Item>
    <cac:Price>
      <cbc:PriceAmount currencyID="GBP">1.15</cbc:PriceAmount>
    </cac:Price>
  </cac:InvoiceLine>
  <cac:InvoiceLine>
    <cbc:ID>2</cbc:ID>
    <cbc:InvoicedQuantity unitCode="H87">72</cbc:InvoicedQuantity>
    <cbc:LineExtensionAmount currencyID="GBP">100.80</cbc:LineExtensionAmount>
    <cac:Item>
      <cbc:Name>Packing tape</cbc:Name>
      <cac:SellersItemIdentification>
        <cbc:ID>TP-48</cbc:ID>
      </cac:SellersItemIdentification>
    </cac:Item>
    <cac:Price>
      <cbc:PriceAmount currencyID="GBP">1.40</cbc:PriceAmount>
    </cac:Price>
  </cac:InvoiceLine>
</Invoice>
