url:
  encoding: The URL has a % that starts no escape. In a password, write % as %25.
  host: The URL's host or port is not valid. Write host:port, with an IPv6 address in square brackets.
  database: The URL's database must be a number, as in redis://host:6379/2.
  group: A Sentinel URL names the primary, as in redis+sentinel://host:26379/mymaster.
  query: After the ?, a URL takes only prefix (letters, digits and _:./-) and maxmemory (such as 512mb).
  needsTls: --cacert, --cert and --key are for TLS. Start the URL with rediss://.
  certAndKey: Give --cert and --key together.
connection:
  refused: "{host} refused the connection. Check the host and port, and that Redis is running."
  unknownHost: The address of {host} was not found. Check its spelling, and your network or VPN.
  silent: "{host} did not answer within 3 s. Check the server and the network, and whether it takes redis:// or rediss:// (TLS)."
  dropped: "{host} closed the connection. Check that it is running, and whether it takes redis:// or rediss:// (TLS)."
  notRedis: What answers at {host} is not Redis. Check the port.
  certificate: The certificate of {host} cannot be trusted ({detail}). Give its authority with --cacert, and use the host name that it was issued for.
  clientCertificate: "{host} refused the TLS handshake ({detail}). Give a client certificate that it trusts, with --cert and --key."
  tlsFiles: "The TLS files cannot be used: {detail}. --cacert, --cert and --key each take a PEM file."
  needsPassword: "{host} needs a password. Set REDISCLI_AUTH, or put it in the URL."
  wrongPassword: "{host} refused the user name or password. Check both; in a URL, percent-encode the password."
  database: "{host} refused that database: {detail}. Change the number at the end of the URL, or leave it out."
  unknownGroup: The sentinel at {host} knows no primary named "{group}". SENTINEL MASTERS lists the names.
  denied: "{host} denied a command: {detail}. An experiment needs read, write and EVAL on cachedrill:* keys. If your user has a prefix of its own, add ?prefix=yours: to the URL."
  readOnly: "{host} is a read-only replica. Give the primary's address."
  other: "Could not use {host}: {detail}. Check the URL and the server."
needsLocal:
  control: This run needs control of the server, which cachedrill never takes of yours. Use --backend local.
noConsent: An experiment on your own Redis needs your consent first. Start it with "cachedrill run", which asks.
