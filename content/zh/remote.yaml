url:
  encoding: URL 里有一个 % 不是合法的转义。密码中的 % 要写成 %25。
  host: URL 的主机或端口不对。请写成 host:port，IPv6 地址要加方括号。
  database: URL 里的库号必须是数字，例如 redis://host:6379/2。
  group: 哨兵 URL 要带上主节点名，例如 redis+sentinel://host:26379/mymaster。
  query: URL 的 ? 后面只能写 prefix（字母、数字和 _:./-）和 maxmemory（如 512mb）。
  needsTls: --cacert、--cert 和 --key 只用于 TLS，URL 请以 rediss:// 开头。
  certAndKey: --cert 和 --key 要一起给。
connection:
  refused: "{host} 拒绝连接。请检查主机和端口，并确认 Redis 已启动。"
  unknownHost: 解析不到 {host} 的地址。请检查拼写，以及网络或 VPN。
  silent: "{host} 在 3 秒内没有响应。请检查服务器和网络，并确认该用 redis:// 还是 rediss://（TLS）。"
  dropped: "{host} 断开了连接。请确认它还在运行，以及该用 redis:// 还是 rediss://（TLS）。"
  notRedis: "{host} 上的服务不是 Redis，请检查端口。"
  certificate: "{host} 的证书不可信（{detail}）。请用 --cacert 指定 CA，并使用证书上的主机名。"
  clientCertificate: "{host} 拒绝了 TLS 握手（{detail}）。请用 --cert 和 --key 提供它信任的客户端证书。"
  tlsFiles: TLS 文件无法使用：{detail}。--cacert、--cert 和 --key 都需要 PEM 文件。
  needsPassword: "{host} 需要密码。请设置 REDISCLI_AUTH，或把密码写进 URL。"
  wrongPassword: "{host} 不接受这个用户名或密码。请核对；写在 URL 里的密码要做百分号编码。"
  database: "{host} 不允许使用这个库：{detail}。请修改或去掉 URL 末尾的库号。"
  unknownGroup: 哨兵 {host} 没有监控名为“{group}”的主节点。可以用 SENTINEL MASTERS 查看名称。
  denied: "{host} 拒绝了一条命令：{detail}。实验需要对 cachedrill:* 的读、写和 EVAL 权限。如果账号只能用特定前缀，请在 URL 后加上 ?prefix=yours: 来指定。"
  readOnly: "{host} 是只读的从节点，请改用主节点的地址。"
  other: 无法使用 {host}：{detail}。请检查 URL 和服务器。
needsLocal:
  control: 这次运行需要控制服务器，cachedrill 不会对你的 Redis 这样做。请改用 --backend local。
noConsent: 在你自己的 Redis 上做实验要先经你同意。请用“cachedrill run”启动，它会先询问。
