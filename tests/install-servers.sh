#!/bin/sh
# Installs the IRC servers that the tests start on loopback, where that needs no password.
# Elsewhere it prints the command, and the tests that need them are skipped.
PATH=$PATH:/usr/sbin
missing=
for package in ngircd inspircd atheme-services znc; do
  command -v "$package" >/dev/null || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

advise() {
  echo "Tests on real IRC servers will be skipped. To run them:"
  echo "  sudo apt-get install --no-install-recommends$missing"
  exit 0
}
[ "$(id -u)" = 0 ] && command -v apt-get >/dev/null || advise

# Debian starts a server as soon as it is installed, unless this file forbids it.
policy=/usr/sbin/policy-rc.d
if [ ! -e $policy ]; then
  trap 'rm -f $policy' EXIT
  trap 'exit 1' INT TERM
  printf '#!/bin/sh\nexit 101\n' >$policy && chmod +x $policy
fi
echo "Installing$missing for the tests..."
export DEBIAN_FRONTEND=noninteractive
apt-get update -qq
apt-get install -qq -y --no-install-recommends $missing >/dev/null || advise
# Nor should it start at the next boot.
for package in $missing; do
  systemctl disable --now "$package" >/dev/null 2>&1 || update-rc.d "$package" disable >/dev/null 2>&1
done
exit 0
