<?xml version="1.0"?>
<ruleset name="sudte">
  <rule ref="PSR12"/>
  <rule ref="Generic.PHP.Syntax"/>
  <!-- Debian has neither PHPStan nor Psalm. So PHP itself checks each declared type, as the tests call every method. -->
  <rule ref="Generic.PHP.RequireStrictTypes"/>
</ruleset>
