# What a program gets in place of the calls of io/console that need a terminal. Every key is Enter.
# They are prepended, so they still win once the program has required that library.

IO.prepend(Module.new do
  def getch(*)
    "\r"
  end

  %i[raw cooked noecho].each { |mode| define_method(mode) { |*, &block| block.call(self) } }
  %i[raw! cooked! echo= iflush].each { |change| define_method(change) { |*| self } }
end)

IO.singleton_class.prepend(Module.new do
  def console(*)
    STDIN
  end
end)
